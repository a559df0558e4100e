// Typed ids, by which the things of a session refer to each other. Zero means none.
#pragma once

#include <QHashFunctions>
#include <QString>

#include <compare>

namespace vedette {

template <class Thing>
struct Id {
    int value = 0;

    explicit operator bool() const { return value != 0; }
    auto operator<=>(const Id&) const = default;
    QString toString() const { return QString::number(value); }

    int stored() const { return value; }
    static Id fromStored(int stored) { return {stored}; }

    friend size_t qHash(Id id, size_t seed = 0) { return ::qHash(id.value, seed); }
};

using SideId = Id<struct Side>;
using CommandId = Id<struct Command>;
using UnitId = Id<struct Unit>;

} // namespace vedette
