// Grids that have no markup to show it: a line of rolls over a line of results, lines that start with playing cards,
// and lines with percentages.
#pragma once

#include "core/import/page_line.h"

namespace vedette {

/// Gives those lines their cells, and takes them from rows that were typed now with a tab and now without.
void revealGrids(PageLines& lines);

/// The parts between runs of two or more spaces.
QStringList spacedFields(const QString& text);

} // namespace vedette
