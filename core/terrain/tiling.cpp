#include "core/terrain/tiling.h"

#include "core/base/refusal.h"
#include "core/base/tr.h"

#include <algorithm>
#include <cmath>

namespace vedette {

namespace {
int tilesAlong(double length, double window, double overlap) {
    return static_cast<int>(std::clamp(std::ceil((length - overlap) / (window - overlap) - 1e-9), 1.0, 1e6));
}
} // namespace

qint64 tileCount(QSizeF drawing, QSizeF window, double overlap) {
    return static_cast<qint64>(tilesAlong(drawing.width(), window.width(), overlap)) *
           tilesAlong(drawing.height(), window.height(), overlap);
}

QList<PageTile> tilesOver(const QRectF& drawing, QSizeF window, double overlap) {
    if (const qint64 count = tileCount(drawing.size(), window, overlap); count > mostTiles)
        throw Refusal(Tr::tr("that would take %1 pages, and the limit is %2: choose a smaller scale, larger paper or "
                             "only some pieces")
                          .arg(count)
                          .arg(mostTiles));
    const int columns = tilesAlong(drawing.width(), window.width(), overlap);
    const int rows = tilesAlong(drawing.height(), window.height(), overlap);
    const QSizeF step = window - QSizeF(overlap, overlap);
    QList<PageTile> tiles;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const QPointF corner = drawing.topLeft() + QPointF(column * step.width(), row * step.height());
            const QSizeF kept(column == columns - 1 ? window.width() : step.width(),
                              row == rows - 1 ? window.height() : step.height());
            tiles.append({column, row, QRectF(corner, window) & drawing, QRectF(corner, kept) & drawing});
        }
    }
    return tiles;
}

} // namespace vedette
