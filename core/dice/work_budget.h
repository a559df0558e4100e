// How much work exact odds may take. It is counted, not timed, so every machine gives the same answer.
#pragma once

#include "core/dice/distribution.h"

namespace vedette {

class WorkBudget {
public:
    /// A unit is about a nanosecond of a laptop's time.
    static constexpr double usual = 6e8;

    explicit WorkBudget(double units = usual) : left_(units) {}

    /// Called before the work is done. Throws TooMuchWork, and then spends nothing.
    void spend(double units) {
        if (units > left_)
            throw TooMuchWork();
        left_ -= units;
    }

    /// For a list of that many weights, each of that many machine words.
    void spendOnWeights(double count, double words) {
        constexpr double mostWeights = 250'000;
        constexpr double mostWords = 4e6;
        if (count > mostWeights || count * words > mostWords)
            throw TooMuchWork();
        spend(count * (60 + 4 * words));
    }

private:
    double left_;
};

} // namespace vedette
