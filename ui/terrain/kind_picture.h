// A kind of piece as a small picture, for a list or a menu.
#pragma once

#include "core/terrain/palette.h"
#include "ui/desk/theme.h"
#include "ui/paper/map_ink.h"

#include <QPixmap>

namespace vedette::ui {

MapInk::Medium mediumOf(const Theme& theme);
QPixmap kindPicture(const TerrainKind& kind, const Theme& theme, double pixelRatio);

} // namespace vedette::ui
