// The colours and pens of a map. Symbols ask for their daylight colours, and get what the medium makes of them.
#pragma once

#include "core/terrain/geometry.h"
#include "ui/paper/lettering.h"

#include <QPainterPath>
#include <QPen>

namespace vedette::ui {

struct MapInk {
    enum class Medium { Colour, BlackAndWhite, Night };

    Medium medium = Medium::Colour;
    /// Millimetres of table to one of paper or screen. Lines, marks and lettering keep their size by it.
    double unit = 9;
    bool tintsGround = true; ///< over many pages, that would waste ink

    static constexpr QRgb paper = 0xfdfbf4;
    static constexpr QRgb black = 0x22211e;
    static constexpr QRgb grey = 0x6b675c;

    static MapInk forPrint(bool blackAndWhite, double unit);

    /// White, in black and white.
    QColor fill(QRgb colour) const;
    /// Black, in black and white.
    QColor line(QRgb colour) const;
    /// `weight` is in millimetres of paper, at the scale of a set-up sheet.
    double width(double weight) const;
    QPen pen(QRgb colour, double weight) const;
    /// The dash and the gap are in the pen's widths.
    QPen dashedPen(QRgb colour, double weight, double dash, double gap) const;
    Lettering lettering(double size, QRgb colour = black) const;
};

QPainterPath pathOf(const QList<Polyline>& lines, bool closed);

} // namespace vedette::ui
