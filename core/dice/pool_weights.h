// The fast ways to the odds of a pool, and the choice among them.
#pragma once

#include "core/dice/pool.h"
#include "core/dice/weights.h"

#include <optional>

namespace vedette {

/// What one die adds, with its rerolls and extra dice; nothing if dice are kept or dropped.
std::optional<Weights> weightsOfOneDie(const Pool& pool, WorkBudget& budget);

/// Nothing if there is no fast way.
std::optional<Weights> weightsOfPool(const Pool& pool, int count, WorkBudget& budget);

} // namespace vedette
