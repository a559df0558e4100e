// Rolling terrain onto a table: all of it, or again for one square or one line. Each gives its log entries, of which
// the last sums up. Locked pieces stay, and so do marks.
#pragma once

#include "core/base/log_entry.h"
#include "core/terrain/shelf.h"
#include "core/terrain/terrain_dice.h"

namespace vedette {

inline constexpr int mostDicedSquares = 1200;

QList<LogEntry> rollTerrain(Terrain& terrain, const TerrainGenerator& generator, const Shelf& shelf, Chance& chance);

/// These two refuse if what they would replace is locked.
QList<LogEntry> rollSquare(Terrain& terrain, const TerrainGenerator& generator, GridSquare square, const Shelf& shelf,
                           Chance& chance);
QList<LogEntry> rollLine(Terrain& terrain, const TerrainGenerator& generator, const LineRule& line, const Shelf& shelf,
                         Chance& chance);

/// The square whose dice made the piece; failing that, the one that it stands in.
GridSquare homeSquare(const TableGrid& grid, const Piece& piece);

} // namespace vedette
