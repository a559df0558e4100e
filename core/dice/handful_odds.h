// The odds of any pool at all, by following every distinct handful of faces through its modifiers. This is the slow
// way, for what has no faster one: keeping after both a reroll and an explosion, or keeping twice with a reroll
// between.
#pragma once

#include "core/dice/pool.h"
#include "core/dice/work_budget.h"

namespace vedette {

Distribution oddsByHandfuls(const Pool& pool, int count, WorkBudget& budget);

} // namespace vedette
