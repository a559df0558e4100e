#include "core/terrain/marks.h"

#include "core/terrain/shape.h"

namespace vedette {

namespace {
PieceId placeMark(Terrain& terrain, Piece mark) {
    const Piece* old = findMark(terrain, mark.source);
    if (!old)
        return terrain.pieces.add(mark);
    mark.id = old->id;
    terrain.pieces.edit(mark.id) = mark;
    return mark.id;
}
} // namespace

PieceId placeGuide(Terrain& terrain, const QString& key, const QString& label, const QList<TablePoint>& points) {
    Piece guide{.kind = "guide", .symbol = MapSymbol::Guide, .label = label, .curved = false, .source = key};
    Polyline course;
    for (const TablePoint point : points)
        course.append(point.toMillimetres());
    setPoints(guide, {course});
    return placeMark(terrain, guide);
}

PieceId placePin(Terrain& terrain, const QString& key, const QString& label, TablePoint point) {
    return placeMark(terrain, {.kind = "pin", .symbol = MapSymbol::Pin, .label = label, .at = point, .source = key});
}

const Piece* findMark(const Terrain& terrain, const QString& key) {
    for (const Piece& piece : terrain.pieces) {
        if (piece.source == key)
            return &piece;
    }
    return nullptr;
}

QList<TablePoint> markPoints(const Piece& mark) {
    QList<TablePoint> points;
    for (const QPointF point : pointsOf(mark).value(0))
        points.append(TablePoint::fromMillimetres(point));
    return points.isEmpty() ? QList{mark.at} : points;
}

void removeMarks(Terrain& terrain, const QString& keyStart) {
    terrain.pieces.removeIf([&](const Piece& piece) { return piece.source.startsWith(keyStart); });
}

} // namespace vedette
