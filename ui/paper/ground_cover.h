// An area while it is drawn: its ground, and the places for the trees, tufts or houses that stand on it. The same
// piece always gives the same places.
#pragma once

#include "core/chance/generator.h"
#include "core/terrain/piece.h"
#include "ui/paper/map_ink.h"

class QPainter;

namespace vedette::ui {

class GroundCover {
public:
    GroundCover(QPainter& on, const Piece& area, const MapInk& with);

    QPainter& painter;
    const Piece& piece;
    const MapInk& ink;
    const QList<Polyline> rings;
    const QRectF box;

    /// Fills it with the piece's own colour, or else this one, and outlines it.
    void paintGround(QRgb colour, const QPen& outline) const;
    double between(double least, double most) { return least + (most - least) * luck_.fraction(); }
    /// How far a point is inside the outline; less than zero outside.
    double depthOf(QPointF point) const;

    /// Points about `spacing` apart and at least `margin` inside, row by row. With no `jitter` they stand in ranks.
    /// A huge area gets no more than several hundred.
    Polyline scatter(double spacing, double margin, double jitter);
    /// Level lines that stop short of the outline, and of `right`.
    QList<QLineF> furrows(double spacing, double margin, double right) const;

    /// A stroke from the outline straight inwards, as long as there is room for, up to a given length.
    struct Slope {
        QPointF foot;
        QPointF top;
    };
    QList<Slope> slopes(const Polyline& ring, double spacing, double length) const;

    /// Draws a small figure upright at each point, however the piece is turned.
    void stand(const QPainterPath& figure, const Polyline& points, double leastScale = 1, double mostScale = 1);

private:
    Generator luck_;
    QList<Polyline> edges_; ///< thinned, for measuring
};

} // namespace vedette::ui
