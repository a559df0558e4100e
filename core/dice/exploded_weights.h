// The odds of keeping some of a pool whose dice explode first, as in 10d10!kh5.
#pragma once

#include "core/dice/kept_weights.h"

#include <optional>
#include <span>

namespace vedette {

/// The faces rise; the worth of each is certain. Nothing unless those that explode are all at one end.
std::optional<Weights> weightsOfExplodedAndKept(const std::vector<RankedFace>& faces, const std::vector<bool>& explodes,
                                                int count, std::span<const PoolModifier> keeps, WorkBudget& budget);

} // namespace vedette
