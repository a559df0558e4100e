// Where the pieces' labels go: beside their piece, on the table, never on each other, and if possible on open ground.
#pragma once

#include "core/terrain/terrain.h"
#include "ui/paper/map_ink.h"

class QPainter;

namespace vedette::ui {

struct MapLabel {
    PieceId piece;
    QString text;
    QRectF box;           ///< in millimetres of table
    double size = 0;      ///< of its type, in millimetres of paper
    bool isTitle = false; ///< the piece is nothing but its label
    bool onPiece = false; ///< so it needs a clear ground of its own
};

/// What a point mark covers, or the words of a label.
QRectF markBox(const Piece& mark, const MapInk& ink);

/// A label for which there is no room at all is left out.
QList<MapLabel> placeLabels(const Terrain& terrain, const MapInk& ink);
void paintLabels(QPainter& painter, const QList<MapLabel>& labels, const MapInk& ink);

} // namespace vedette::ui
