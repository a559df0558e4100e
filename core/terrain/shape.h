// The ground that a piece covers, in millimetres on the table.
#pragma once

#include "core/terrain/geometry.h"
#include "core/terrain/piece.h"

namespace vedette {

/// Where the points of its outlines stand: the handles by which it is reshaped.
QList<Polyline> pointsOf(const Piece& piece);
/// Gives it these points, and moves its centre to their middle. Its angle stays.
void setPoints(Piece& piece, const QList<Polyline>& points);

/// Its outlines as they are drawn, about its own centre and before it is turned.
QList<Polyline> ownTraceOf(const Piece& piece);
/// The same on the table. A crossing gives the ring round its deck, and a point mark its one point.
QList<Polyline> traceOf(const Piece& piece);
/// With a line's breadth.
QRectF boundsOf(const Piece& piece);
/// The length of a line, or the longer side of an area.
Length extentOf(const Piece& piece);

/// From the point to the nearest ground that it covers; zero on it.
double distanceTo(const Piece& piece, QPointF point);
/// The open ground between two pieces; zero if they touch or overlap.
double gapBetween(const Piece& a, const Piece& b);

} // namespace vedette
