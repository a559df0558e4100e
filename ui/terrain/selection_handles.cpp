#include "ui/terrain/selection_handles.h"

#include "core/terrain/shape.h"
#include "ui/desk/desk.h"
#include "ui/paper/map_labels.h"
#include "ui/terrain/map_canvas.h"

#include <QPainter>

#include <algorithm>

namespace vedette::ui {

namespace {
QRectF boxOfSelected(const Piece& piece, const MapInk& ink) {
    return piece.form() == PieceForm::Point ? markBox(piece, ink) : boundsOf(piece);
}

/// Round those that are not locked; empty if all are.
QRectF selectionFrame(const MapCanvas& canvas) {
    const MapInk ink = canvas.view().ink();
    QRectF box;
    for (const PieceId id : canvas.selection()) {
        if (const Piece* piece = canvas.terrain().pieces.find(id); piece && !piece->locked)
            box |= boxOfSelected(*piece, ink);
    }
    const double margin = canvas.pixels(5);
    return box.isNull() ? box : box.adjusted(-margin, -margin, margin, margin);
}

QList<MapHandle> pointHandles(const Piece& piece, double leastGap) {
    const QList<Polyline> outlines = pointsOf(piece);
    const QList<Polyline> traces = traceOf(piece);
    QList<MapHandle> handles;
    for (qsizetype outline = 0; outline < outlines.size(); ++outline) {
        const Polyline& points = outlines[outline];
        const Polyline trace = piece.form() == PieceForm::Area ? closedRing(traces[outline]) : traces[outline];
        for (qsizetype place = 0; place < points.size(); ++place) {
            handles.append({MapHandle::Role::Point, points[place], outline, place});
            const QPointF next = points[(place + 1) % points.size()];
            if ((place + 1 < points.size() || piece.form() == PieceForm::Area) &&
                lengthOf(next - points[place]) > leastGap)
                handles.append({MapHandle::Role::NewPoint, nearestPlace(trace, (points[place] + next) / 2).point,
                                outline, place + 1});
        }
    }
    return handles;
}

void paintPadlock(QPainter& painter, QPointF centre, double pixel, const Theme& theme) {
    painter.save();
    painter.translate(centre);
    painter.scale(pixel, pixel);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.card);
    painter.drawEllipse(QPointF(), 8.5, 8.5);
    painter.setPen(QPen(theme.ink, 1.3));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(-2.4, -5.2, 4.8, 8), 2.4, 2.4);
    painter.fillRect(QRectF(-4.2, -1.2, 8.4, 6.2), theme.ink);
    painter.restore();
}
} // namespace

bool showsPoints(const MapCanvas& canvas) {
    const Piece* piece = canvas.onlySelected();
    return piece && !piece->locked &&
           (piece->form() == PieceForm::Line || (piece->form() == PieceForm::Area && canvas.isReshaping()));
}

QList<MapHandle> handlesOf(const MapCanvas& canvas) {
    const Piece* only = canvas.onlySelected();
    if (showsPoints(canvas))
        return pointHandles(*only, canvas.pixels(26));
    const QRectF box = selectionFrame(canvas);
    if (box.isNull() || (only && only->form() != PieceForm::Area && only->symbol != MapSymbol::Entry))
        return {};
    const bool roomAbove = canvas.toScreen(box.topLeft() - QPointF(0, canvas.pixels(24))).y() > 0;
    const double knob = roomAbove ? box.top() - canvas.pixels(18) : box.bottom() + canvas.pixels(18);
    QList<MapHandle> handles{{MapHandle::Role::Turn, {box.center().x(), knob}}};
    if (!only || only->form() == PieceForm::Area) {
        for (const QPointF corner : {box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()})
            handles.append({MapHandle::Role::Resize, corner});
    }
    return handles;
}

std::optional<MapHandle> handleAt(const MapCanvas& canvas, QPointF point) {
    const QList<MapHandle> handles = handlesOf(canvas);
    const auto nearest =
        std::ranges::min_element(handles, {}, [&](const MapHandle& handle) { return lengthOf(handle.at - point); });
    if (nearest == handles.end() || lengthOf(nearest->at - point) > canvas.pixels(7))
        return std::nullopt;
    return *nearest;
}

void paintSelection(QPainter& painter, const MapCanvas& canvas) {
    const Theme& theme = canvas.desk().theme();
    const MapInk ink = canvas.view().ink();
    const double pixel = canvas.pixels(1);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(theme.accent, 2 * pixel));
    for (const PieceId id : canvas.selection()) {
        const Piece* piece = canvas.terrain().pieces.find(id);
        if (piece && piece->form() == PieceForm::Point)
            painter.drawRoundedRect(markBox(*piece, ink), 3 * pixel, 3 * pixel);
        else if (piece)
            painter.drawPath(pathOf(traceOf(*piece), piece->form() != PieceForm::Line));
    }
    for (const Piece& piece : canvas.terrain().pieces) {
        if (!piece.locked)
            continue;
        const QPointF place = piece.form() == PieceForm::Point
                                  ? markBox(piece, ink).topRight()
                                  : nearestPlace(traceOf(piece).value(0), boundsOf(piece).topRight()).point;
        paintPadlock(painter, place, pixel, theme);
    }
    painter.setPen(QPen(theme.accent, 1.2 * pixel));
    for (const MapHandle& handle : handlesOf(canvas)) {
        if (handle.role == MapHandle::Role::Turn) {
            const QRectF box = selectionFrame(canvas);
            painter.setBrush(Qt::NoBrush);
            painter.drawRect(box);
            painter.drawLine(handle.at, {handle.at.x(), std::clamp(handle.at.y(), box.top(), box.bottom())});
        }
        const double radius = pixel * (handle.role == MapHandle::Role::NewPoint ? 2.5 : 4.5);
        painter.setBrush(handle.role == MapHandle::Role::Turn ? theme.gold : theme.card);
        if (handle.role == MapHandle::Role::Resize)
            painter.drawRect(QRectF(handle.at - QPointF(4, 4) * pixel, QSizeF(8, 8) * pixel));
        else
            painter.drawEllipse(handle.at, radius, radius);
    }
}

} // namespace vedette::ui
