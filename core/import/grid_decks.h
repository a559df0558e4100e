// Grids that have no column of rolls: decks, by playing cards or by counts, and tables by weight.
#pragma once

#include "core/import/cell_grid.h"

namespace vedette {

/// `rolls` is the grid's best column of rolls, which a column of ranks also looks like.
std::optional<FoundTable> deckOfPlayingCards(const CellGrid& grid, const RollColumn& rolls);

/// A deck if a heading speaks of cards; otherwise a table whose rolls follow from the weights.
std::optional<FoundTable> tableOfCounts(const CellGrid& grid, const RollColumn& rolls);

/// Gives each row as many faces of one die as its `count`.
void shareOutFaces(ImportedTable& table);

} // namespace vedette
