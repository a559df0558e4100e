// The tables and decks among a page's grids, whichever way up they stand and however many share one grid.
#pragma once

#include "core/import/page_line.h"

namespace vedette {

/// Marks their lines as taken.
QList<FoundTable> tablesInGrids(PageLines& lines);

} // namespace vedette
