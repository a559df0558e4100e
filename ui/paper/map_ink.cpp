#include "ui/paper/map_ink.h"

#include <algorithm>

namespace vedette::ui {

namespace {
QColor byNight(const QColor& day) {
    const float lightness = day.lightnessF();
    const float saturation = day.hslSaturationF() * std::min(0.75F, (1 - lightness) * 3 + 0.06F);
    return QColor::fromHslF(day.hslHueF(), saturation, 0.98F - 0.84F * lightness);
}
} // namespace

MapInk MapInk::forPrint(bool blackAndWhite, double unit) {
    return {blackAndWhite ? Medium::BlackAndWhite : Medium::Colour, unit};
}

QColor MapInk::fill(QRgb colour) const {
    return medium == Medium::BlackAndWhite ? QColor(Qt::white) : line(colour);
}

QColor MapInk::line(QRgb colour) const {
    if (medium == Medium::BlackAndWhite)
        return Qt::black;
    return medium == Medium::Night ? byNight(colour) : QColor(colour);
}

double MapInk::width(double weight) const {
    return weight * std::clamp(unit, 3.0, 12.0);
}

QPen MapInk::pen(QRgb colour, double weight) const {
    return {line(colour), width(weight), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

QPen MapInk::dashedPen(QRgb colour, double weight, double dash, double gap) const {
    QPen dashed = pen(colour, weight);
    dashed.setCapStyle(Qt::FlatCap);
    dashed.setDashPattern({dash, gap});
    return dashed;
}

Lettering MapInk::lettering(double size, QRgb colour) const {
    return {.size = size * unit, .colour = line(colour)};
}

QPainterPath pathOf(const QList<Polyline>& lines, bool closed) {
    QPainterPath path;
    for (const Polyline& line : lines) {
        path.addPolygon(line);
        if (closed)
            path.closeSubpath();
    }
    return path;
}

} // namespace vedette::ui
