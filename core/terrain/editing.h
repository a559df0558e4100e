// Changing the map by hand. The actions run these, and so does the painter's preview while a drag lasts.
//
// Locked pieces are passed over. A crossing follows its line, and slides along it when it is moved alone.
#pragma once

#include "core/terrain/geometry.h"
#include "core/terrain/grid.h"

namespace vedette {

inline constexpr int mostPieces = 2000;
inline constexpr int mostPointsInPiece = 2000;

/// Refuses to go past the limits.
PieceId addPiece(Terrain& terrain, const Piece& piece);
/// With their crossings, locked or not.
void removePieces(Terrain& terrain, const QList<PieceId>& ids);
/// Its label, or for one without the name of its symbol.
QString pieceLabel(const Piece& piece);

/// Puts a crossing on the nearest point of the line, and square to it.
void seatCrossing(Piece& crossing, const Piece& line);
/// The nearest line that takes crossings, or null.
const Piece* nearestWater(const Terrain& terrain, QPointF point);
/// The way onto the table from the edge that is nearest to the point.
int inwardAngle(const Terrain& terrain, TablePoint point);

/// Those of them that are not locked, with the crossings that would go with them.
QList<PieceId> movingWith(const Terrain& terrain, const QList<PieceId>& ids);
/// What they turn and grow about.
QPointF pivotOf(const Terrain& terrain, const QList<PieceId>& ids);

/// No piece's centre leaves the table.
void movePieces(Terrain& terrain, const QList<PieceId>& ids, TablePoint by);
void rotatePieces(Terrain& terrain, const QList<PieceId>& ids, int degrees);
/// Refuses to make a piece smaller than 1 cm or larger than 10 m.
void resizePieces(Terrain& terrain, const QList<PieceId>& ids, double factor);
/// Refuses a line of less than two points, an outline of less than three, and a piece that has neither.
void shapePiece(Piece& piece, const QList<Polyline>& points);
void reshapePiece(Terrain& terrain, PieceId id, const QList<Polyline>& points);
/// The copies stand a little aside, and are the player's own.
QList<PieceId> duplicatePieces(Terrain& terrain, const QList<PieceId>& ids);

/// Gives how many pieces had to be moved in to stay on it.
int resizeTable(Terrain& terrain, TableSize size, Length square);

} // namespace vedette
