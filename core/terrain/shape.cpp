#include "core/terrain/shape.h"

#include <algorithm>
#include <limits>

namespace vedette {

namespace {
QList<Polyline> ownPointsOf(const Piece& piece) {
    QList<Polyline> lines;
    for (const Outline& outline : piece.outlines) {
        Polyline& line = lines.emplaceBack();
        for (const TablePoint point : outline)
            line.append(point.toMillimetres());
    }
    return lines;
}

QList<Polyline> onTable(QList<Polyline> lines, const Piece& piece) {
    const QPointF centre = piece.at.toMillimetres();
    const QPointF right = turned({1, 0}, piece.angle);
    const QPointF down(-right.y(), right.x());
    for (Polyline& line : lines) {
        for (QPointF& point : line)
            point = centre + right * point.x() + down * point.y();
    }
    return lines;
}

double halfBreadth(const Piece& piece) {
    return piece.form() == PieceForm::Line ? piece.breadth.toMillimetres() / 2 : 0;
}

Polyline edgeOf(const Piece& piece, const Polyline& trace) {
    return piece.form() == PieceForm::Line ? trace : closedRing(trace);
}

bool covers(const Piece& piece, const QList<Polyline>& trace, QPointF point) {
    return piece.form() != PieceForm::Line && encloses(trace, point);
}
} // namespace

QList<Polyline> pointsOf(const Piece& piece) {
    return onTable(ownPointsOf(piece), piece);
}

void setPoints(Piece& piece, const QList<Polyline>& points) {
    QList<Polyline> unturned = points;
    for (Polyline& line : unturned) {
        for (QPointF& point : line)
            point = turned(point, -piece.angle);
    }
    const QPointF middle = boundsOf(unturned).center();
    piece.at = TablePoint::fromMillimetres(turned(middle, piece.angle));
    const QPointF centre = turned(piece.at.toMillimetres(), -piece.angle);
    piece.outlines.clear();
    for (const Polyline& line : unturned) {
        Outline& outline = piece.outlines.emplaceBack();
        for (const QPointF point : line)
            outline.append(TablePoint::fromMillimetres(point - centre));
    }
}

QList<Polyline> ownTraceOf(const Piece& piece) {
    if (piece.form() == PieceForm::Point)
        return {Polyline{QPointF()}};
    if (piece.form() == PieceForm::Crossing) {
        const double reach = piece.breadth.toMillimetres() / 2 + 28;
        constexpr double side = 26;
        return {Polyline{{-reach, -side}, {reach, -side}, {reach, side}, {-reach, side}}};
    }
    QList<Polyline> lines = ownPointsOf(piece);
    if (piece.curved) {
        for (Polyline& line : lines)
            line = curveThrough(line, piece.form() == PieceForm::Area);
    }
    return lines;
}

QList<Polyline> traceOf(const Piece& piece) {
    return onTable(ownTraceOf(piece), piece);
}

QRectF boundsOf(const Piece& piece) {
    const double half = halfBreadth(piece);
    return boundsOf(traceOf(piece)).adjusted(-half, -half, half, half);
}

Length extentOf(const Piece& piece) {
    const QList<Polyline> trace = ownTraceOf(piece);
    const QRectF box = boundsOf(trace);
    const double extent =
        piece.form() == PieceForm::Line ? lengthOf(trace.value(0)) : std::max(box.width(), box.height());
    return Length::fromMillimetres(std::min(extent, 1e6));
}

double distanceTo(const Piece& piece, QPointF point) {
    const QList<Polyline> trace = traceOf(piece);
    if (covers(piece, trace, point))
        return 0;
    double least = std::numeric_limits<double>::infinity();
    for (const Polyline& line : trace)
        least = std::min(least, distanceTo(edgeOf(piece, line), point));
    return std::max(0.0, least - halfBreadth(piece));
}

double gapBetween(const Piece& a, const Piece& b) {
    const QList<Polyline> traceA = traceOf(a);
    const QList<Polyline> traceB = traceOf(b);
    double least = std::numeric_limits<double>::infinity();
    for (const Polyline& lineA : traceA) {
        for (const Polyline& lineB : traceB) {
            if (lineA.isEmpty() || lineB.isEmpty())
                continue;
            if (covers(a, traceA, lineB.first()) || covers(b, traceB, lineA.first()))
                return 0;
            least = std::min(least, distanceBetween(edgeOf(a, lineA), edgeOf(b, lineB)));
        }
    }
    return std::max(0.0, least - halfBreadth(a) - halfBreadth(b));
}

} // namespace vedette
