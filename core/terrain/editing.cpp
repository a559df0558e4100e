#include "core/terrain/editing.h"

#include "core/base/tr.h"
#include "core/terrain/palette.h"
#include "core/terrain/shape.h"

#include <QSet>

#include <algorithm>
#include <limits>

namespace vedette {

namespace {
int wholeTurn(qint64 degrees) {
    return static_cast<int>((degrees % 360 + 360) % 360);
}

/// A crossing that came with its line stays on it. One that was moved alone takes the nearest.
void settleCrossings(Terrain& terrain, const QList<PieceId>& moved) {
    for (const PieceId id : moved) {
        const Piece& piece = terrain.pieces[id];
        if (piece.form() != PieceForm::Crossing)
            continue;
        const Piece* line = moved.contains(piece.over) ? terrain.pieces.find(piece.over)
                                                       : nearestWater(terrain, piece.at.toMillimetres());
        if (line)
            seatCrossing(terrain.pieces.edit(id), Piece(*line));
    }
}

void changePieces(Terrain& terrain, const QList<PieceId>& ids, const std::function<void(Piece&)>& change) {
    const QList<PieceId> moving = movingWith(terrain, ids);
    for (const PieceId id : moving) {
        Piece& piece = terrain.pieces.edit(id);
        change(piece);
        piece.at = terrain.clamped(piece.at);
    }
    settleCrossings(terrain, moving);
}
} // namespace

PieceId addPiece(Terrain& terrain, const Piece& piece) {
    if (terrain.pieces.size() >= mostPieces)
        throw Refusal(Tr::tr("a map may hold at most %1 pieces").arg(mostPieces));
    return terrain.pieces.add(piece);
}

void removePieces(Terrain& terrain, const QList<PieceId>& ids) {
    const QSet<PieceId> gone(ids.begin(), ids.end());
    terrain.pieces.removeIf([&](const Piece& piece) { return gone.contains(piece.id) || gone.contains(piece.over); });
}

QString pieceLabel(const Piece& piece) {
    return piece.label.isEmpty() ? TerrainPalette().kindOf(piece).name : piece.label;
}

void seatCrossing(Piece& crossing, const Piece& line) {
    const LinePlace place = nearestPlace(traceOf(line).value(0), crossing.at.toMillimetres());
    crossing.at = TablePoint::fromMillimetres(place.point);
    crossing.angle = wholeTurn(qRound(angleOf(place.heading)) + 90);
    crossing.breadth = line.breadth;
    crossing.over = line.id;
}

const Piece* nearestWater(const Terrain& terrain, QPointF point) {
    const Piece* nearest = nullptr;
    double least = std::numeric_limits<double>::infinity();
    for (const Piece& piece : terrain.pieces) {
        if (!takesCrossings(piece.symbol))
            continue;
        if (const double distance = distanceTo(piece, point); distance < least) {
            least = distance;
            nearest = &piece;
        }
    }
    return nearest;
}

int inwardAngle(const Terrain& terrain, TablePoint point) {
    const QList<TableEdge> edges{TableEdge::Left, TableEdge::Far, TableEdge::Right, TableEdge::Near};
    const auto nearest =
        std::ranges::min_element(edges, {}, [&](TableEdge edge) { return terrain.distanceFrom(edge, point); });
    return 90 * static_cast<int>(nearest - edges.begin());
}

QList<PieceId> movingWith(const Terrain& terrain, const QList<PieceId>& ids) {
    QSet<PieceId> free;
    for (const PieceId id : ids) {
        if (!terrain.pieces[id].locked)
            free.insert(id);
    }
    QList<PieceId> moving;
    for (const Piece& piece : terrain.pieces) {
        if (free.contains(piece.id) || free.contains(piece.over))
            moving.append(piece.id);
    }
    return moving;
}

QPointF pivotOf(const Terrain& terrain, const QList<PieceId>& ids) {
    Polyline centres;
    for (const PieceId id : ids) {
        if (!terrain.pieces[id].locked)
            centres.append(terrain.pieces[id].at.toMillimetres());
    }
    return boundsOf({centres}).center();
}

void movePieces(Terrain& terrain, const QList<PieceId>& ids, TablePoint by) {
    // Shortened for all alike, so that a group keeps its shape at the edge.
    for (const PieceId id : ids) {
        if (const Piece& piece = terrain.pieces[id]; !piece.locked)
            by = terrain.clamped(piece.at + by) - piece.at;
    }
    changePieces(terrain, ids, [by](Piece& piece) { piece.at = piece.at + by; });
}

void rotatePieces(Terrain& terrain, const QList<PieceId>& ids, int degrees) {
    const QPointF pivot = pivotOf(terrain, ids);
    changePieces(terrain, ids, [&](Piece& piece) {
        piece.at = TablePoint::fromMillimetres(pivot + turned(piece.at.toMillimetres() - pivot, degrees));
        piece.angle = wholeTurn(static_cast<qint64>(piece.angle) + degrees);
    });
}

void resizePieces(Terrain& terrain, const QList<PieceId>& ids, double factor) {
    const QPointF pivot = pivotOf(terrain, ids);
    changePieces(terrain, ids, [&](Piece& piece) {
        const QRectF box = boundsOf(ownTraceOf(piece));
        const double size = std::max(box.width(), box.height()) * factor;
        if (!piece.outlines.isEmpty() && (factor < 1 ? size < 10 : size > TableSize::most.toMillimetres()))
            throw Refusal(Tr::tr("a piece must be from 1 cm to 10 m across"));
        piece.at = TablePoint::fromMillimetres(pivot + (piece.at.toMillimetres() - pivot) * factor);
        for (Outline& outline : piece.outlines) {
            for (TablePoint& point : outline)
                point = TablePoint::fromMillimetres(point.toMillimetres() * factor);
        }
    });
}

void shapePiece(Piece& piece, const QList<Polyline>& points) {
    const bool isLine = piece.form() == PieceForm::Line;
    if (!isLine && piece.form() != PieceForm::Area)
        throw Refusal(Tr::tr("%1 has no outline to shape").arg(pieceLabel(piece)));
    qsizetype count = 0;
    bool enough = isLine ? points.size() == 1 : !points.isEmpty();
    for (const Polyline& line : points) {
        count += line.size();
        enough = enough && line.size() >= (isLine ? 2 : 3) && lengthOf(line) > 0;
    }
    if (!enough)
        throw Refusal(isLine ? Tr::tr("a line needs one run of at least two different points")
                             : Tr::tr("an outline needs at least three points"));
    if (count > mostPointsInPiece)
        throw Refusal(Tr::tr("a piece may have at most %1 points").arg(mostPointsInPiece));
    setPoints(piece, points);
}

void reshapePiece(Terrain& terrain, PieceId id, const QList<Polyline>& points) {
    if (terrain.pieces[id].locked)
        return;
    shapePiece(terrain.pieces.edit(id), points);
    settleCrossings(terrain, movingWith(terrain, {id}));
}

QList<PieceId> duplicatePieces(Terrain& terrain, const QList<PieceId>& ids) {
    QList<PieceId> copies;
    QHash<PieceId, PieceId> copyOf;
    for (const Piece& original : QList<Piece>(terrain.pieces.list())) {
        if (!ids.contains(original.id) && !ids.contains(original.over))
            continue;
        Piece copy = original;
        copy.locked = false;
        copy.source.clear();
        copy.roll.clear();
        copies.append(addPiece(terrain, copy));
        copyOf.insert(original.id, copies.last());
    }
    for (const PieceId id : std::as_const(copies)) {
        PieceId& over = terrain.pieces.edit(id).over;
        over = copyOf.value(over, over);
    }
    movePieces(terrain, copies, {Length::inches(2), Length::inches(2)});
    return copies;
}

int resizeTable(Terrain& terrain, TableSize size, Length square) {
    terrain.width = size.width;
    terrain.depth = size.depth;
    terrain.square = size.squareFor(square);
    QList<PieceId> outside;
    QList<PieceId> crossings;
    for (const Piece& piece : terrain.pieces) {
        if (terrain.clamped(piece.at) != piece.at)
            outside.append(piece.id);
        if (piece.form() == PieceForm::Crossing)
            crossings.append(piece.id);
    }
    for (const PieceId id : std::as_const(outside)) {
        Piece& piece = terrain.pieces.edit(id);
        const QSizeF half = boundsOf(piece).size().boundedTo(TableGrid(terrain).table().size()) / 2;
        const TablePoint inset = TablePoint::fromMillimetres({half.width(), half.height()});
        piece.at = terrain.clamped(terrain.clamped(piece.at + inset) - inset);
    }
    if (!outside.isEmpty())
        settleCrossings(terrain, crossings);
    return static_cast<int>(outside.size());
}

} // namespace vedette
