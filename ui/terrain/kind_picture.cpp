#include "ui/terrain/kind_picture.h"

#include "ui/paper/symbols.h"

#include <QPainter>

namespace vedette::ui {

MapInk::Medium mediumOf(const Theme& theme) {
    return theme.dark ? MapInk::Medium::Night : MapInk::Medium::Colour;
}

QPixmap kindPicture(const TerrainKind& kind, const Theme& theme, double pixelRatio) {
    const QSize size(theme.px(34), theme.px(23));
    QPixmap picture(size * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    paintSample(painter, QRectF({}, size), kind, mediumOf(theme));
    return picture;
}

} // namespace vedette::ui
