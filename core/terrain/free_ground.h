// Finds room for generated pieces: clear of all other scenery, of the ways onto each crossing, and of the edges.
#pragma once

#include "core/terrain/geometry.h"
#include "core/terrain/piece.h"

#include <optional>

namespace vedette {

class FreeGround {
public:
    /// In millimetres: between pieces, and round the deck of a crossing.
    static constexpr double gap = 10;
    static constexpr double approach = 50;

    explicit FreeGround(QRectF table) : table_(table) {}

    /// Marks are no obstacle.
    void occupy(const Piece& piece);
    /// The free place for the piece's centre that is nearest to `wanted`, and at most `reach` from it.
    std::optional<QPointF> nearest(const Piece& piece, QPointF wanted, double reach) const;

private:
    struct Obstacle {
        QList<Polyline> edges;
        bool solid = false;
        double margin = 0;
        QRectF box; ///< with the margin
    };

    QRectF table_;
    QList<Obstacle> obstacles_;
};

} // namespace vedette
