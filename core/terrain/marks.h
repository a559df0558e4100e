// Lines and pins that other rules put on the map and find again by a key of their own, such as "arrival/3/edge". The
// player may move, reshape and delete them like any piece. Rolling the terrain leaves them where they are.
#pragma once

#include "core/terrain/terrain.h"

namespace vedette {

/// Each takes the place of the mark with that key, if there is one. A guide is a dashed line of two points or more.
PieceId placeGuide(Terrain& terrain, const QString& key, const QString& label, const QList<TablePoint>& points);
PieceId placePin(Terrain& terrain, const QString& key, const QString& label, TablePoint point);

/// Null if there is none.
const Piece* findMark(const Terrain& terrain, const QString& key);
/// Where a guide's points now stand on the table, or the one point of a pin. Never empty.
QList<TablePoint> markPoints(const Piece& mark);
/// Those whose key starts so.
void removeMarks(Terrain& terrain, const QString& keyStart);

} // namespace vedette
