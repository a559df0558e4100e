// A place on the table, as the map shows it: x runs from the left edge, and y from the far edge towards the player.
#pragma once

#include "core/base/length.h"

#include <QList>
#include <QPointF>

namespace vedette {

struct TablePoint {
    Length x;
    Length y;

    static TablePoint fromMillimetres(QPointF point);
    QPointF toMillimetres() const { return {x.toMillimetres(), y.toMillimetres()}; }

    bool operator==(const TablePoint&) const = default;
    friend TablePoint operator+(TablePoint a, TablePoint b) { return {a.x + b.x, a.y + b.y}; }
    friend TablePoint operator-(TablePoint a, TablePoint b) { return {a.x - b.x, a.y - b.y}; }

    QList<int> stored() const { return {x.tenths, y.tenths}; }
    /// Refuses anything but two numbers within 100 m of the corner.
    static TablePoint fromStored(const QList<int>& stored);
};

} // namespace vedette
