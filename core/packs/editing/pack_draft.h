// A pack that is being edited through its grids. If it began as a shipped pack, what differs from that is marked as
// the player's own, and can be put back. An edit that is refused changes nothing.
#pragma once

#include "core/packs/editing/pack_grid.h"

#include <optional>

namespace vedette {

class PackDraft {
public:
    /// Refuses a text that is not TOML.
    PackDraft(const QString& text, const std::optional<QString>& shipped);

    const QString& text() const { return pack_.text(); }
    const PackText& pack() const { return pack_; }

    /// The grid is one of this draft as it stands.
    void setCell(const PackGrid& grid, qsizetype row, qsizetype column, const QString& typed);
    /// The title or the dice of a table or a deck.
    void setField(const PackGrid& grid, const QString& key, const QString& typed);
    void addRow(const PackGrid& grid, qsizetype place);
    void removeRow(const PackGrid& grid, qsizetype row);
    /// A small table or deck to start from, or one more unit type.
    void addGrid(PackGrid::Kind kind);
    void removeGrid(const PackGrid& grid);

    /// Whether a row, or a whole grid, differs from the shipped pack's.
    bool canPutBack(const PackGrid& grid, qsizetype row) const;
    bool canPutBack(const PackGrid& grid) const;
    /// A row that the player added is removed.
    void putBack(const PackGrid& grid, qsizetype row);
    void putBack(const PackGrid& grid);

    /// Marks what was changed in the text itself, as the grids' edits mark theirs.
    void markTypedChanges() { markTypedChangesIn({}); }

private:
    void markTypedChangesIn(const TomlPath& path);
    std::optional<TomlPath> shippedPath(const TomlPath& path) const;
    bool differs(const TomlPath& path) const;
    void mark(const TomlPath& table);

    PackText pack_;
    std::optional<PackText> shipped_;
};

} // namespace vedette
