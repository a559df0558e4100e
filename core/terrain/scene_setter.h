// Puts what the dice gave on the table: it takes each piece from the shelf, finds it room, and says what it did.
#pragma once

#include "core/base/log_entry.h"
#include "core/terrain/shelf.h"
#include "core/terrain/terrain_dice.h"

namespace vedette {

class SceneSetter {
public:
    /// What stands on the table already is taken from the shelf first.
    SceneSetter(Terrain& table, const TerrainGenerator& rules, Shelf owned, Chance& door);

    Terrain& terrain;
    const TerrainGenerator& generator;
    Chance& chance;
    const TableGrid grid;
    Shelf shelf;

    QList<LogEntry> entries;
    int substituted = 0; ///< because of the shelf
    int lacking = 0;     ///< left out because of the shelf
    int crowdedOut = 0;

    /// An area or a crossing for the roll, or for another row of its table if the shelf has none of that kind.
    /// Nothing if it has none of them. `where` names the place for the log.
    std::optional<Piece> fetch(const TerrainRoll& roll, const QString& source, const QString& where);
    /// Keeps an area to be placed as near as may be to that point.
    void setAside(const Piece& piece, QPointF wanted, const QList<Answer>& rolls);
    /// Places those that were set aside: first all that fit where they are wanted, so that the rest move round them.
    void placeAll();

    int seedFor(const QString& key);
    void say(const QString& text, const TerrainRoll& roll = {}, bool routine = false);

private:
    struct Waiting {
        Piece piece;
        QPointF wanted;
        QList<Answer> rolls;
    };
    std::optional<TerrainRow> substituteFor(const TerrainRoll& roll, const QString& source);

    QList<Waiting> waiting_;
};

} // namespace vedette
