// Cutting a drawing that is larger than a page into tiles that overlap, so that they can be trimmed and joined.
#pragma once

#include <QList>
#include <QRectF>

namespace vedette {

struct PageTile {
    int column = 0;
    int row = 0;
    QRectF shown; ///< all that its page holds
    QRectF own;   ///< what is left once the overlap is trimmed off; these meet exactly, and make up the drawing
};

inline constexpr int mostTiles = 400;

/// In rows. `window` is what a page can hold, and each tile repeats `overlap` of the next to its right and below.
/// Refuses more than `mostTiles`.
QList<PageTile> tilesOver(const QRectF& drawing, QSizeF window, double overlap);
/// How many that would be.
qint64 tileCount(QSizeF drawing, QSizeF window, double overlap);

} // namespace vedette
