// Dices for a river, road or the like, and lays it along one row or column with its crossings.
#pragma once

#include "core/terrain/scene_setter.h"

namespace vedette {

/// The source of the line that the rule makes, and of all that comes with it.
QString sourceOf(const LineRule& rule);

/// It keeps clear of pieces that are locked or that the player put there. Generated pieces in its way, and those that
/// go beside it, are set aside to be placed.
void layLine(SceneSetter& scene, const LineRule& rule);

} // namespace vedette
