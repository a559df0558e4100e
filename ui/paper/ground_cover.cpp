#include "ui/paper/ground_cover.h"

#include "core/terrain/shape.h"
#include "ui/paper/symbols.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <limits>

namespace vedette::ui {

GroundCover::GroundCover(QPainter& on, const Piece& area, const MapInk& with)
    : painter(on), piece(area), ink(with), rings(ownTraceOf(area)), box(boundsOf(rings)),
      luck_(static_cast<quint32>(area.seed), 2) {
    for (const Polyline& ring : rings)
        edges_.append(simplified(closedRing(ring), std::max(1.0, box.width() / 500)));
}

void GroundCover::paintGround(QRgb colour, const QPen& outline) const {
    painter.setPen(outline);
    painter.setBrush(ink.fill(colourOf(piece, colour)));
    painter.drawPath(pathOf(rings, true));
}

double GroundCover::depthOf(QPointF point) const {
    double least = std::numeric_limits<double>::infinity();
    for (const Polyline& edge : edges_)
        least = std::min(least, distanceTo(edge, point));
    return encloses(edges_, point) ? least : -least;
}

Polyline GroundCover::scatter(double spacing, double margin, double jitter) {
    spacing = std::max({spacing, std::sqrt(box.width() * box.height() / 900), box.width() / 200, box.height() / 200});
    const double rise = jitter > 0 ? spacing * 0.87 : spacing;
    const int rows = static_cast<int>(box.height() / rise / 2) + 1;
    const int columns = static_cast<int>(box.width() / spacing / 2) + 1;
    Polyline points;
    Polyline drawnIn;
    for (int row = -rows; row <= rows; ++row) {
        for (int column = -columns; column <= columns; ++column) {
            const QPointF stray{between(-jitter, jitter), between(-jitter, jitter)};
            const double stagger = jitter > 0 && row % 2 != 0 ? 0.5 : 0;
            const QPointF point = box.center() + QPointF((column + stagger) * spacing, row * rise) + stray * spacing;
            const double depth = depthOf(point);
            const QPointF outwards = point - box.center();
            if (depth >= margin)
                points.append(point);
            else if (jitter > 0 && depth > margin - spacing * 0.3 && lengthOf(outwards) > 0)
                drawnIn.append(point - outwards * ((margin - depth) * 1.3 / lengthOf(outwards)));
        }
    }
    // One that just misses is drawn in if there is room, so that the cover reaches the edge.
    for (const QPointF point : std::as_const(drawnIn)) {
        const auto isCrowded = [&](QPointF other) { return lengthOf(other - point) < spacing * 0.72; };
        if (depthOf(point) >= margin && std::ranges::none_of(points, isCrowded))
            points.append(point);
    }
    if (points.isEmpty() && depthOf(box.center()) > margin / 2)
        points.append(box.center());
    return points;
}

QList<QLineF> GroundCover::furrows(double spacing, double margin, double right) const {
    const int count = static_cast<int>(std::min(box.height() / spacing, 300.0));
    QList<QLineF> lines;
    for (int i = 1; i < count; ++i) {
        const double y = box.top() + box.height() * i / count;
        for (const auto& [from, to] : spansAt(rings, y)) {
            const QLineF furrow(from + margin, y, std::min(to, right) - margin, y);
            if (furrow.dx() > 0 && depthOf(furrow.center()) > margin / 2)
                lines.append(furrow);
        }
    }
    return lines;
}

QList<GroundCover::Slope> GroundCover::slopes(const Polyline& ring, double spacing, double length) const {
    const QList<LinePlace> places = placesAlong(closedRing(ring), spacing);
    QList<Slope> found;
    for (qsizetype i = 0; i < places.size(); ++i) {
        // Square to the outline's drift over its neighbours, so that a dent does not make the strokes cross.
        const QPointF drift =
            places[(i + 2) % places.size()].point - places[(i + 2 * places.size() - 2) % places.size()].point;
        if (lengthOf(drift) <= 0)
            continue;
        const QPointF foot = places[i].point;
        QPointF inwards = QPointF(-drift.y(), drift.x()) / lengthOf(drift);
        if (depthOf(foot + inwards * 4) < depthOf(foot - inwards * 4))
            inwards = -inwards;
        double reach = length;
        for (int tries = 0; tries < 6 && depthOf(foot + inwards * reach) < reach * 0.8; ++tries)
            reach *= 0.8;
        found.append({foot, foot + inwards * reach});
    }
    return found;
}

void GroundCover::stand(const QPainterPath& figure, const Polyline& points, double leastScale, double mostScale) {
    for (const QPointF point : points) {
        const double scale = between(leastScale, mostScale);
        painter.drawPath(
            QTransform::fromTranslate(point.x(), point.y()).rotate(-piece.angle).scale(scale, scale).map(figure));
    }
}

} // namespace vedette::ui
