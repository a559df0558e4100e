#include "core/terrain/brushwork.h"

#include "core/base/tr.h"
#include "core/terrain/editing.h"
#include "core/terrain/shape.h"

#include <QPoint>

#include <algorithm>
#include <cmath>
#include <vector>

namespace vedette {

namespace {
/// Ground as fine cells that are covered or bare. Working on cells joins and cuts any shapes, however tangled.
class Stencil {
public:
    explicit Stencil(const QRectF& box)
        : cell_(std::max(1.0, std::max(box.width(), box.height()) / 400)), corner_(box.topLeft()),
          columns_(static_cast<int>(box.width() / cell_) + 1), rows_(static_cast<int>(box.height() / cell_) + 1),
          cells_(static_cast<size_t>(columns_) * rows_) {}

    void cover(const QList<Polyline>& rings) {
        for (int row = 0; row < rows_; ++row) {
            for (const auto& [from, to] : spansAt(rings, corner_.y() + (row + 0.5) * cell_))
                setRun(row, from, to, true);
        }
    }

    void brush(const BrushStroke& stroke, bool covered) {
        const double radius = stroke.breadth / 2;
        Polyline dabs = stroke.path;
        for (const LinePlace& place : placesAlong(stroke.path, std::max(cell_, radius / 4)))
            dabs.append(place.point);
        for (const QPointF dab : std::as_const(dabs)) {
            const int last = indexOf(dab.y() + radius - corner_.y(), rows_);
            for (int row = indexOf(dab.y() - radius - corner_.y(), rows_); row < last; ++row) {
                const double rise = corner_.y() + (row + 0.5) * cell_ - dab.y();
                const double half = std::sqrt(std::max(0.0, radius * radius - rise * rise));
                setRun(row, dab.x() - half, dab.x() + half, covered);
            }
        }
    }

    /// Specks are left out. For a curve, a long straight stretch gets a point near each end, which keeps it straight.
    QList<Polyline> outlines(bool forCurve) const {
        QList<Polyline> rings;
        std::vector<char> walked(cells_.size());
        for (int row = 0; row < rows_; ++row) {
            for (int column = 0; column < columns_; ++column) {
                if (!isCovered({column, row}) || isCovered({column, row - 1}) || walked[placeOf({column, row})])
                    continue;
                const Polyline steps = walkRound({column, row}, walked);
                Polyline ring = simplified(closedRing(smoothed(steps)), cell_ * 0.9);
                if (forCurve)
                    ring = subdivided(ring);
                ring.removeLast();
                if (ring.size() >= 3 && lengthOf(steps) > 30)
                    rings.append(ring);
            }
        }
        return rings;
    }

private:
    int indexOf(double offset, int count) const {
        return static_cast<int>(std::clamp<double>(std::round(offset / cell_), 0, count));
    }
    size_t placeOf(QPoint cell) const { return static_cast<size_t>(cell.y()) * columns_ + cell.x(); }
    bool isCovered(QPoint cell) const {
        return cell.x() >= 0 && cell.y() >= 0 && cell.x() < columns_ && cell.y() < rows_ && cells_[placeOf(cell)];
    }
    void setRun(int row, double from, double to, bool covered) {
        const auto start = cells_.begin() + static_cast<std::ptrdiff_t>(placeOf({0, row}));
        std::fill(start + indexOf(from - corner_.x(), columns_), start + indexOf(to - corner_.x(), columns_), covered);
    }

    /// Follows the border from a cell's top side, with the covered ground on the right hand.
    Polyline walkRound(QPoint start, std::vector<char>& walked) const {
        const QPoint east(1, 0);
        Polyline steps;
        QPoint cell = start;
        QPoint heading = east;
        do {
            const QPoint left(heading.y(), -heading.x());
            if (heading == east)
                walked[placeOf(cell)] = 1;
            steps.append(corner_ + (QPointF(cell) + QPointF(0.5, 0.5) + QPointF(left) / 2) * cell_);
            if (!isCovered(cell + heading)) {
                heading = -left;
            } else if (isCovered(cell + heading + left)) {
                cell += heading + left;
                heading = left;
            } else {
                cell += heading;
            }
        } while (cell != start || heading != east);
        return steps;
    }

    static Polyline smoothed(const Polyline& ring) {
        Polyline even(ring.size());
        for (qsizetype i = 0; i < ring.size(); ++i) {
            for (qsizetype near = -2; near <= 2; ++near)
                even[i] += ring[(i + near + ring.size()) % ring.size()] / 5;
        }
        return even;
    }

    Polyline subdivided(const Polyline& line) const {
        Polyline finer{line.first()};
        for (qsizetype i = 1; i < line.size(); ++i) {
            const QPointF run = line[i] - line[i - 1];
            if (const double share = 10 * cell_ / lengthOf(run); share < 0.25)
                finer << line[i - 1] + run * share << line[i] - run * share;
            finer << line[i];
        }
        return finer;
    }

    double cell_;
    QPointF corner_;
    int columns_;
    int rows_;
    std::vector<char> cells_;
};

Piece strokeAsPiece(const BrushStroke& stroke) {
    Piece line{.symbol = MapSymbol::Guide, .curved = false, .breadth = Length::fromMillimetres(stroke.breadth)};
    setPoints(line, {stroke.path});
    return line;
}

QList<Piece> areasUnder(const Terrain& terrain, const BrushStroke& stroke) {
    const Piece line = strokeAsPiece(stroke);
    const QRectF box = boundsOf(line);
    QList<Piece> touched;
    for (const Piece& piece : terrain.pieces) {
        if (piece.form() == PieceForm::Area && !piece.locked && boundsOf(piece).intersects(box) &&
            gapBetween(piece, line) <= 0)
            touched.append(piece);
    }
    return touched;
}
} // namespace

PieceId paintArea(Terrain& terrain, const TerrainKind& kind, const BrushStroke& stroke, int seed) {
    if (kind.form() != PieceForm::Area)
        throw Refusal(Tr::tr("only an area can be painted, and the %1 is not one").arg(kind.one));
    QList<Piece> joined = areasUnder(terrain, stroke);
    joined.removeIf([&](const Piece& piece) { return piece.kind != kind.id; });
    QRectF box = boundsOf(strokeAsPiece(stroke));
    for (const Piece& piece : std::as_const(joined))
        box |= boundsOf(piece);
    box &= TableGrid(terrain).table();

    Stencil stencil(box);
    for (const Piece& piece : std::as_const(joined))
        stencil.cover(traceOf(piece));
    stencil.brush(stroke, true);
    Piece area = joined.value(0, blankPiece(kind, seed));
    const QList<Polyline> outlines = stencil.outlines(area.curved);
    if (outlines.isEmpty())
        throw Refusal(Tr::tr("the stroke covers none of the table"));
    shapePiece(area, outlines);
    if (joined.isEmpty())
        return addPiece(terrain, area);
    terrain.pieces.edit(area.id) = area;
    for (const Piece& other : joined.sliced(1))
        terrain.pieces.remove(other.id);
    return area.id;
}

int eraseAreas(Terrain& terrain, const BrushStroke& stroke) {
    QList<Piece> touched = areasUnder(terrain, stroke);
    // A deployment zone is cut only where there is no scenery to cut.
    if (std::ranges::any_of(touched, isScenery, &Piece::symbol))
        touched.removeIf([](const Piece& piece) { return !isScenery(piece.symbol); });
    for (const Piece& piece : std::as_const(touched)) {
        Stencil stencil(boundsOf(piece));
        stencil.cover(traceOf(piece));
        stencil.brush(stroke, false);
        if (const QList<Polyline> rest = stencil.outlines(piece.curved); rest.isEmpty())
            terrain.pieces.remove(piece.id);
        else
            shapePiece(terrain.pieces.edit(piece.id), rest);
    }
    return static_cast<int>(touched.size());
}

} // namespace vedette
