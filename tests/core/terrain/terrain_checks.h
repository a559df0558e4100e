// What the terrain's tests share.
#pragma once

#include "core/terrain/grid.h"
#include "core/terrain/shape.h"
#include "tests/support/checks.h"
#include "tests/support/test_game.h"

namespace vedette::test {

inline QList<Piece> piecesOfKind(const TestGame& game, const QString& kind) {
    QList<Piece> pieces = game.session().terrain->pieces.list();
    pieces.removeIf([&](const Piece& piece) { return piece.kind != kind; });
    return pieces;
}

/// Throws unless there is just one.
inline Piece theOnly(const TestGame& game, const QString& kind) {
    const QList<Piece> pieces = piecesOfKind(game, kind);
    if (pieces.size() != 1)
        throw Refusal(QString("%1 of %2").arg(pieces.size()).arg(kind));
    return pieces.first();
}

inline QString squareOf(const TestGame& game, const Piece& piece) {
    return TableGrid(*game.session().terrain).squareAt(piece.at.toMillimetres()).name();
}

/// The first placing rule that the table breaks; empty if it keeps them all.
inline QString brokenPlacingRule(const Terrain& terrain) {
    const TableGrid grid(terrain);
    for (const Piece& piece : terrain.pieces) {
        const QString name = piece.label + " from " + piece.source;
        const QRectF box = boundsOf(piece);
        if (piece.form() == PieceForm::Crossing &&
            distanceTo(traceOf(terrain.pieces[piece.over])[0], piece.at.toMillimetres()) > 1)
            return name + " is off its river";
        if (piece.form() == PieceForm::Line) {
            const GridSquare first = grid.squareAt(box.topLeft());
            const GridSquare last = grid.squareAt(box.bottomRight());
            if (first.row != last.row && first.column != last.column)
                return name + " strays from its row or column";
        }
        if (piece.form() != PieceForm::Area)
            continue;
        if (!grid.table().contains(box))
            return name + " is over the edge";
        for (const Piece& other : terrain.pieces) {
            const double least = other.form() == PieceForm::Crossing ? 40 : 1;
            if (other.id != piece.id && boundsOf(other).intersects(box.adjusted(-least, -least, least, least)) &&
                gapBetween(piece, other) < least)
                return name + " is too near " + other.label + " from " + other.source;
        }
    }
    return {};
}

} // namespace vedette::test
