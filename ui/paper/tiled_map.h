// The map at a true scale over several pages, to be trimmed at the crop marks and joined, or cut out as templates.
#pragma once

#include "ui/paper/setup_sheet.h"

namespace vedette::ui {

/// In millimetres: where a tile's drawing starts on its page, and how much of it the next tile repeats.
inline constexpr QPointF tileCorner{13, 13};
inline constexpr double tileOverlap = 10;

/// A key, and then the tiles row by row, on paper turned whichever way takes fewer.
Printout tiledMap(const Session& session, const SheetOptions& options);

} // namespace vedette::ui
