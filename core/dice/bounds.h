// What can be told of an expression without rolling it: the span of its values, and the faults that lie in wait.
#pragma once

#include "core/dice/syntax.h"

#include <limits>

namespace vedette {

/// Every value lies within these, though not all of the span need be reachable. The default says nothing.
struct ValueBounds {
    double lowest = -std::numeric_limits<double>::infinity();
    double highest = std::numeric_limits<double>::infinity();
    bool whole = false;
};

ValueBounds boundsOf(const Syntax& node, const Names& names);

/// Throws NotationError for a division that can be by zero, and for a number of dice that can be a fraction or too
/// large. Without `names`, it checks the parts that use none; with them, the other parts.
void checkBeforeRolling(const Syntax& node, const Names* names);

} // namespace vedette
