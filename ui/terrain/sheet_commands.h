// The commands that print, export and copy the map.
#pragma once

class QAction;

namespace vedette::ui {

class MapCanvas;

/// Gives the one that prints.
QAction* addSheetCommands(MapCanvas& canvas);

} // namespace vedette::ui
