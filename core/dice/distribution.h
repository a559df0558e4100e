// The exact odds of an expression: whole weights over one denominator.
#pragma once

#include "core/dice/expression.h"

#include <gmpxx.h>

#include <vector>

namespace vedette {

struct Distribution {
    struct Outcome {
        Value value;
        mpz_class weight;
    };
    std::vector<Outcome> outcomes; ///< numbers rising, then texts; none has a weight of zero
    mpz_class denominator = 1;

    mpq_class probability(const Value& value) const;
    /// Refuses if an outcome is a text.
    mpq_class mean() const;
};

/// The exact odds would take more than the work budget. The caller may estimate them instead.
class TooMuchWork : public Refusal {
public:
    TooMuchWork();
};

/// Throws TooMuchWork, quickly, past the budget.
Distribution distributionOf(const Expression& expression, const Names& names = {});

} // namespace vedette
