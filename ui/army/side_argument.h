// How the tab's actions name a side.
#pragma once

#include "core/army/armies.h"

namespace vedette::ui {

/// By its number, since names need not differ.
inline QString sideArgument(const Armies& armies, SideId side) {
    return QString::number(armies.sides.indexOf(side) + 1);
}

} // namespace vedette::ui
