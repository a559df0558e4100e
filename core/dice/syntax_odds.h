// The exact odds of a tree, from the odds of its branches.
#pragma once

#include "core/dice/syntax.h"
#include "core/dice/work_budget.h"

namespace vedette {

Distribution oddsOfSyntax(const Syntax& node, const Names& names, WorkBudget& budget);

/// The order of a distribution's outcomes: numbers rising, then texts.
bool comesBefore(const Value& a, const Value& b);

} // namespace vedette
