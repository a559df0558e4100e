#include "core/terrain/table_point.h"

#include "core/base/refusal.h"
#include "core/base/tr.h"

#include <algorithm>

namespace vedette {

namespace {
constexpr int furthestTenths = 1'000'000;

Length withinReach(double millimetres) {
    return {qRound(std::clamp<double>(millimetres * 10, -furthestTenths, furthestTenths))};
}
} // namespace

TablePoint TablePoint::fromMillimetres(QPointF point) {
    return {withinReach(point.x()), withinReach(point.y())};
}

TablePoint TablePoint::fromStored(const QList<int>& stored) {
    const auto isNear = [](int tenths) { return tenths >= -furthestTenths && tenths <= furthestTenths; };
    if (stored.size() != 2 || !std::ranges::all_of(stored, isNear))
        throw Refusal(Tr::tr("a point is two numbers, in tenths of a millimetre, within 100 m of the corner"));
    return {{stored[0]}, {stored[1]}};
}

} // namespace vedette
