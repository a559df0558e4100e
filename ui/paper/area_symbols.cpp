#include "ui/paper/ground_cover.h"
#include "ui/paper/symbols.h"

#include <QPainter>

#include <algorithm>

namespace vedette::ui {

namespace {
constexpr QRgb leafInk = 0x36592a;
constexpr QRgb leafFill = 0xa9c48c;
constexpr QRgb earthInk = 0x8a5f2a;
constexpr QRgb furrowInk = 0xb5a565;
constexpr QRgb roofFill = 0xc9785c;

void paintTrees(GroundCover& area, const Polyline& trunks, double radius) {
    area.painter.setPen(area.ink.pen(leafInk, 0.17));
    for (const QPointF trunk : trunks) {
        const double size = radius * area.between(0.85, 1.15);
        const double start = area.between(0, 360);
        const double bump = 360.0 / 7;
        QPainterPath crown(trunk + turned({size * 0.86, 0}, start));
        for (int i = 0; i < 7; ++i) {
            crown.quadTo(trunk + turned({size * area.between(1.14, 1.3), 0}, start + bump * (i + 0.5)),
                         trunk + turned({size * 0.86, 0}, start + bump * (i + 1)));
        }
        const QColor leaves = QColor(colourOf(area.piece, leafFill)).lighter(qRound(area.between(92, 106)));
        area.painter.setBrush(area.ink.fill(leaves.rgb()));
        area.painter.drawPath(crown);
    }
}

void paintWood(GroundCover& area) {
    area.paintGround(0xdce7c9, area.ink.pen(leafInk, 0.28));
    paintTrees(area, area.scatter(37, 18, 0.17), 18);
}

void paintOrchard(GroundCover& area) {
    area.paintGround(0xe9efd4, area.ink.pen(leafInk, 0.22));
    paintTrees(area, area.scatter(33, 11, 0), 10.5);
}

void paintHill(GroundCover& area) {
    area.paintGround(0xeedfbb, area.ink.pen(earthInk, 0.24));
    const double length = std::clamp(std::min(area.box.width(), area.box.height()) * 0.21, 4.0, 48.0);
    QList<Polyline> brows;
    QList<QLineF> hachures;
    for (const Polyline& ring : area.rings) {
        const QList<GroundCover::Slope> slopes = area.slopes(ring, 12, length);
        Polyline brow;
        for (qsizetype i = 0; i < slopes.size(); ++i) {
            const QPointF before = slopes[(i + slopes.size() - 1) % slopes.size()].top;
            brow.append((before + slopes[i].top + slopes[(i + 1) % slopes.size()].top) / 3);
            hachures.append({brow.last(), brow.last() + (slopes[i].foot - brow.last()) * (i % 2 == 0 ? 0.9 : 0.5)});
        }
        brows.append(curveThrough(brow, true));
    }
    area.painter.setPen(area.ink.pen(earthInk, 0.17));
    area.painter.drawLines(hachures);
    area.painter.setPen(area.ink.pen(earthInk, 0.28));
    area.painter.setBrush(area.ink.fill(QColor(colourOf(area.piece, 0xeedfbb)).lighter(108).rgb()));
    area.painter.drawPath(pathOf(brows, true));
}

void paintRough(GroundCover& area) {
    area.paintGround(0xefebd5, area.ink.dashedPen(0x7b7650, 0.22, 4, 3.5));
    area.painter.setPen(area.ink.pen(0x66623f, 0.18));
    area.painter.setBrush(Qt::NoBrush);
    area.stand(pathOf({{{-7, -3}, {-2, 6}}, {{0, -8}, {0, 6}}, {{7, -3}, {2, 6}}}, false), area.scatter(31, 12, 0.18),
               0.8, 1.1);
}

void paintMarsh(GroundCover& area) {
    area.paintGround(0xdfebe0, area.ink.dashedPen(0x3f7380, 0.22, 9, 3));
    area.painter.setPen(area.ink.pen(0x3f7380, 0.18));
    area.painter.setBrush(Qt::NoBrush);
    const QPainterPath reeds = pathOf(
        {{{-14, 3}, {14, 3}}, {{-8, 8}, {8, 8}}, {{0, 3}, {0, -10}}, {{-5, 3}, {-7, -6}}, {{5, 3}, {7, -6}}}, false);
    area.stand(reeds, area.scatter(39, 16, 0.14), 0.85, 1.05);
}

void paintSand(GroundCover& area) {
    area.paintGround(0xf7ebc3, area.ink.dashedPen(0xa98a3f, 0.26, 1, 2.5));
    area.painter.setPen(Qt::NoPen);
    area.painter.setBrush(area.ink.line(0xa98a3f));
    QPainterPath grains;
    for (const QPointF grain : area.scatter(14, 6, 0.35))
        grains.addEllipse(grain, 1.5, 1.5);
    area.painter.drawPath(grains);
}

void paintField(GroundCover& area) {
    area.paintGround(0xf5ebbf, area.ink.pen(0x8c7b3a, 0.22));
    area.painter.setPen(area.ink.pen(furrowInk, 0.16));
    area.painter.drawLines(area.furrows(12, 6, area.box.right()));
}

void paintEnclosure(GroundCover& area) {
    area.paintGround(0xf3efcf, Qt::NoPen);
    const double divide = area.box.center().x() + area.box.width() * area.between(-0.1, 0.15);
    area.painter.setPen(area.ink.pen(furrowInk, 0.15));
    area.painter.drawLines(area.furrows(14, 9, divide));
    constexpr double hedge = 9;
    QList<Polyline> onSide = area.rings;
    for (Polyline& ring : onSide) {
        paintHedgerow(area.painter, closedRing(ring), hedge, area.ink);
        for (QPointF& point : ring)
            point = point.transposed();
    }
    for (const auto& [from, to] : spansAt(onSide, divide))
        paintHedgerow(area.painter, {{divide, from + 4}, {divide, to - 4}}, hedge, area.ink);
}

void paintVillage(GroundCover& area) {
    area.paintGround(0xede2d0, area.ink.pen(0x8b7760, 0.2));
    area.painter.setPen(area.ink.pen(0x4a2e22, 0.2));
    area.painter.setBrush(area.ink.medium == MapInk::Medium::BlackAndWhite ? QColor(0x90, 0x90, 0x90)
                                                                           : area.ink.fill(roofFill));
    for (const QPointF place : area.scatter(43, 19, 0.1)) {
        const QRectF roof(-area.between(12, 16), -9, 28, 18);
        QPainterPath house;
        house.addRect(roof);
        house.addPolygon(Polyline{{roof.left(), 0}, {roof.right(), 0}});
        const double lie = area.between(-9, 9) + (area.between(0, 1) < 0.35 ? 90 : 0);
        area.painter.drawPath(QTransform::fromTranslate(place.x(), place.y()).rotate(lie).map(house));
    }
}

void paintBuilding(GroundCover& area) {
    area.paintGround(roofFill, area.ink.pen(0x4a2e22, 0.34));
    if (area.rings.size() != 1 || area.rings[0].size() != 4)
        return;
    const QPointF ridge(std::max(0.0, area.box.width() - area.box.height() * 0.8) / 2, 0);
    const QPointF middle = area.box.center();
    area.painter.setPen(area.ink.pen(0x4a2e22, 0.2));
    area.painter.drawLine(middle - ridge, middle + ridge);
    for (const QPointF corner : area.rings[0])
        area.painter.drawLine(corner, corner.x() < middle.x() ? middle - ridge : middle + ridge);
}

void paintLake(GroundCover& area) {
    area.paintGround(0xcfe1ef, area.ink.pen(0x35699a, 0.32));
    QPainterPath ripple({-13, 0});
    for (const double x : {-13.0, 0.0})
        ripple.cubicTo(x + 4, -6, x + 9, 6, x + 13, 0);
    area.painter.setPen(area.ink.pen(0x5f8fb8, 0.18));
    area.painter.setBrush(Qt::NoBrush);
    area.stand(ripple, area.scatter(38, 18, 0.15), 0.85, 1.1);
}

void paintImpassable(GroundCover& area) {
    area.paintGround(0xdcd7cd, area.ink.pen(MapInk::black, 0.48));
    const Polyline places = area.scatter(45, 21, 0.14);
    area.painter.setPen(area.ink.pen(MapInk::black, 0.2));
    area.painter.setBrush(area.ink.fill(0xffffff));
    area.stand(pathOf({{{-17, 10}, {-4, -14}, {3, -2}, {7, -7}, {17, 10}}}, true), places);
    area.painter.setPen(Qt::NoPen);
    area.painter.setBrush(area.ink.line(0x6b675c));
    area.stand(pathOf({{{-4, -14}, {3, -2}, {8, 10}, {1, 10}, {-3, -1}}}, true), places);
}

void paintZone(GroundCover& area) {
    constexpr QRgb zoneInk = 0x7a3f86;
    QColor wash = area.ink.line(colourOf(area.piece, zoneInk));
    wash.setAlpha(area.ink.medium == MapInk::Medium::BlackAndWhite ? 0 : 24);
    QPen outline = area.ink.dashedPen(colourOf(area.piece, zoneInk), 0.4, 7, 2.5);
    outline.setDashPattern({7, 2.5, 1, 2.5});
    area.painter.setPen(outline);
    area.painter.setBrush(wash);
    area.painter.drawPath(pathOf(area.rings, true));
}
} // namespace

void paintAreaSymbol(QPainter& painter, const Piece& piece, const MapInk& ink) {
    // In the order of MapSymbol.
    constexpr std::array painters{paintHill, paintWood,       paintOrchard, paintRough,   paintMarsh,
                                  paintSand, paintEnclosure,  paintField,   paintVillage, paintBuilding,
                                  paintLake, paintImpassable, paintZone};
    static_assert(painters.size() == static_cast<size_t>(MapSymbol::Zone) + 1);
    GroundCover area(painter, piece, ink);
    painters.at(static_cast<size_t>(piece.symbol))(area);
}

} // namespace vedette::ui
