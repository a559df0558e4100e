// How the selected pieces are marked, and the handles by which they are resized, turned and reshaped.
#pragma once

#include <QList>
#include <QPointF>

#include <optional>

class QPainter;

namespace vedette::ui {

class MapCanvas;

struct MapHandle {
    enum class Role { Resize, Turn, Point, NewPoint };

    Role role = Role::Resize;
    QPointF at; ///< in millimetres of table
    qsizetype outline = 0;
    qsizetype place = 0; ///< in its outline; for a new point, the place that it would take
};

/// Whether the handles are the points of one piece, rather than a box round the selection.
bool showsPoints(const MapCanvas& canvas);
QList<MapHandle> handlesOf(const MapCanvas& canvas);
std::optional<MapHandle> handleAt(const MapCanvas& canvas, QPointF point);
void paintSelection(QPainter& painter, const MapCanvas& canvas);

} // namespace vedette::ui
