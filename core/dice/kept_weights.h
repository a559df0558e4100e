// The odds of the dice that are kept from a pool.
#pragma once

#include "core/dice/pool.h"
#include "core/dice/weights.h"

namespace vedette {

struct RankedFace {
    mpz_class weight;
    Weights worth; ///< what a kept die with this face adds; its total is the same for every face
};

/// The faces rise.
Weights weightsOfKept(std::vector<RankedFace> faces, int count, KeptPlaces kept, WorkBudget& budget);

} // namespace vedette
