// A random force to a budget, within the minimums and maximums of its rules and the player's figures.
#pragma once

#include "core/army/muster.h"

namespace vedette {

inline constexpr int largestBudget = 10'000;

/// Refuses, saying what is lacking, if the minimums can't be met or nothing can be bought.
void buyForce(Muster& muster, int budget);

/// Why no force can be bought, in words; empty if one can.
QString lackingForPoints(const MusterTerms& terms, int budget);

} // namespace vedette
