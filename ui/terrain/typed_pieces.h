// Putting a piece on the map without the mouse.
#pragma once

#include "core/session/action.h"
#include "core/terrain/palette.h"

namespace vedette::ui {

class MapCanvas;

/// Asks in the Now bar for its square or its distances, or for a line's points, and adds it there.
void askWhereToPlace(MapCanvas& canvas, const TerrainKind& kind);
/// Adds a piece at a place as the action takes it. For a label, it first asks for the words.
void placePiece(MapCanvas& canvas, const TerrainKind& kind, Arguments where, bool keepTool = false);

} // namespace vedette::ui
