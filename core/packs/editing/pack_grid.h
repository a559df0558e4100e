// The parts of a pack that the editor shows as grids: tables, decks, lists of units and traits, and the stand-ins that
// are in none of those.
#pragma once

#include "core/base/origin.h"
#include "core/import/imported_table.h"
#include "core/packs/editing/pack_text.h"

namespace vedette {

struct PackGrid {
    enum class Kind { Table, Deck, Units, StandIns };
    struct Cell {
        TomlPath path; ///< where its value stands, or would; empty if it is only a label
        QString text;
    };
    struct Row {
        TomlPath path; ///< of the TOML table that bears its origin
        QList<Cell> cells;
        Origin origin = Origin::Mine;
        int firstLine = 0;
        int lastLine = 0;
    };

    Kind kind = Kind::Table;
    QString title;
    TomlPath owner;   ///< of a table or a deck
    TomlPath list;    ///< of its rows; empty for the stand-ins
    QStringList keys; ///< one a column
    QStringList headings;
    QList<Row> rows;
    Origin origin = Origin::Mine;
    int firstLine = 0;
    int lastLine = 0;
};

/// One value, or a list of them.
bool fitsInCell(const TomlValue& value);

QList<PackGrid> gridsOfPack(const PackText& pack);

/// The same rolls, weights or counts, for their odds. It needs no more of the pack to be right than those.
ImportedTable rollsOfGrid(const PackGrid& grid, const PackText& pack);

} // namespace vedette
