// The odds of an expression as fractions in lowest terms: exact, or past the work budget a seeded estimate.
#pragma once

#include "core/chance/odds.h"

namespace vedette {

/// The larger the roll, the fewer trials an estimate has. If `progress` stops it, it has those made so far.
Odds oddsOfExpression(const Expression& expression, const Names& names = {}, const Progress& progress = {});

/// "38.7%", "25%", "<0.1%": never 0% or 100% for what is not certain.
QString percentOf(double probability);

} // namespace vedette
