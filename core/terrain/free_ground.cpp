#include "core/terrain/free_ground.h"

#include "core/terrain/shape.h"

#include <algorithm>

namespace vedette {

namespace {
QRectF grown(const QRectF& box, double by) {
    return box.adjusted(-by, -by, by, by);
}
} // namespace

void FreeGround::occupy(const Piece& piece) {
    if (!isScenery(piece.symbol))
        return;
    Obstacle obstacle{.solid = piece.form() != PieceForm::Line};
    // The edges are thinned for speed, and the margin makes up for it.
    constexpr double tolerance = 2;
    obstacle.margin = tolerance + (piece.form() == PieceForm::Crossing ? approach : gap) +
                      (obstacle.solid ? 0 : piece.breadth.toMillimetres() / 2);
    for (const Polyline& line : traceOf(piece))
        obstacle.edges.append(simplified(obstacle.solid ? closedRing(line) : line, tolerance));
    obstacle.box = grown(boundsOf(obstacle.edges), obstacle.margin);
    obstacles_.append(obstacle);
}

std::optional<QPointF> FreeGround::nearest(const Piece& piece, QPointF wanted, double reach) const {
    const QRectF own = boundsOf(piece).translated(-piece.at.toMillimetres());
    const QRectF room = grown(table_, -gap).adjusted(-own.left(), -own.top(), -own.right(), -own.bottom());
    if (room.width() < 0 || room.height() < 0)
        return std::nullopt;
    double radius = 0;
    for (const Polyline& ring : ownTraceOf(piece)) {
        for (const QPointF point : ring)
            radius = std::max(radius, lengthOf(point));
    }
    QList<const Obstacle*> near;
    for (const Obstacle& obstacle : obstacles_) {
        if (grown(obstacle.box, 2 * radius + reach).contains(wanted))
            near.append(&obstacle);
    }
    const auto blocks = [radius](const Obstacle& obstacle, QPointF centre) {
        const auto isClose = [&](const Polyline& edge) { return distanceTo(edge, centre) < radius + obstacle.margin; };
        return grown(obstacle.box, radius).contains(centre) &&
               (std::ranges::any_of(obstacle.edges, isClose) || (obstacle.solid && encloses(obstacle.edges, centre)));
    };

    constexpr int rings = 16;
    for (int ring = 0; ring <= (reach > 0 ? rings : 0); ++ring) {
        const int spokes = std::clamp(ring * 6, 1, 24);
        for (int spoke = 0; spoke < spokes; ++spoke) {
            const QPointF aim = wanted + turned({reach * ring / rings, 0}, piece.seed % 360 + 360.0 * spoke / spokes);
            const QPointF centre(std::clamp(aim.x(), room.left(), room.right()),
                                 std::clamp(aim.y(), room.top(), room.bottom()));
            if (lengthOf(centre - wanted) <= reach + radius &&
                std::ranges::none_of(near, [&](const Obstacle* obstacle) { return blocks(*obstacle, centre); }))
                return centre;
        }
    }
    return std::nullopt;
}

} // namespace vedette
