// Troops that are to come on the table later: a lost unit, or reinforcements.
#pragma once

#include "core/base/id.h"

#include <QList>
#include <QString>

namespace vedette {

using ArrivalId = Id<struct Arrival>;

struct Arrival {
    ArrivalId id;
    SideId side;
    QString name;
    QList<UnitId> units;

    bool operator==(const Arrival&) const = default;
    static void fields(auto& self, auto&& field) {
        field("id", self.id);
        field("side", self.side);
        field("name", self.name);
        field("units", self.units);
    }
};

} // namespace vedette
