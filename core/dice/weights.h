// Weights of consecutive whole numbers: a polynomial, whose product with another is the odds of their sum.
#pragma once

#include "core/dice/work_budget.h"

#include <gmpxx.h>

#include <vector>

namespace vedette {

struct Weights {
    qint64 lowest = 0;
    std::vector<mpz_class> at; ///< from `lowest` upwards; some may be zero

    static Weights certain(qint64 number) { return {number, {1}}; }

    qint64 highest() const { return lowest + std::ssize(at) - 1; }
    mpz_class total() const;
    /// Makes room for these numbers.
    void cover(qint64 from, qint64 to, WorkBudget& budget);
    void add(const Weights& other, const mpz_class& times, WorkBudget& budget);
    /// Without zeros at either end.
    void trim();
    /// Trimmed, and without a common factor.
    void reduce();
};

/// The machine words that hold a number.
size_t wordsOf(const mpz_class& number);
/// The same for a power, without working it out.
size_t wordsOfPower(const mpz_class& base, qint64 exponent);
mpz_class raisedTo(const mpz_class& base, qint64 exponent);
mpz_class waysToChoose(int from, int chosen);

/// Weights side by side in one integer, `words` machine words to each, so that GMP multiplies the polynomials
/// (Kronecker substitution). The caller makes the slots wide enough for any product that it will take.
struct PackedWeights {
    PackedWeights(const Weights& weights, size_t slotWords);

    void multiply(const PackedWeights& other, WorkBudget& budget);
    void addTo(Weights& sum, const mpz_class& times, WorkBudget& budget) const;
    Weights unpacked(WorkBudget& budget) const;

    mpz_class bits;
    size_t words = 1;
    qint64 lowest = 0;
};

Weights weightsOfSum(const Weights& a, const Weights& b, WorkBudget& budget);
/// Of the sum of that many dice.
Weights weightsOfMany(const Weights& die, int count, WorkBudget& budget);
/// Of the sum of a rolled number of dice. No count is below zero.
Weights weightsOfRolledCount(const Weights& die, const Weights& counts, WorkBudget& budget);

} // namespace vedette
