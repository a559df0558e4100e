#include "core/dice/weights.h"

#include <algorithm>
#include <cmath>

namespace vedette {
namespace {

// Schoolbook while one side is short; GMP's Toom and FFT methods after that.
double costOfProduct(double words, double otherWords) {
    const auto [shorter, longer] = std::minmax(words, otherWords);
    return 50 + longer * std::min({shorter + 1, 8 * std::sqrt(shorter), 600.0});
}

// With p the weights of n dice of s sides, (k+1)p[k+1] = (k+n)p[k] + (k+1-s-ns)p[k+1-s] + (ns-n+s-k)p[k-s].
std::vector<mpz_class> plainDiceWeights(qint64 n, qint64 s) {
    std::vector<mpz_class> p(n * (s - 1) + 1);
    const qint64 last = std::ssize(p) - 1;
    p[0] = 1;
    mpz_class sum;
    for (qint64 k = 0; k < last / 2; ++k) {
        mpz_mul_ui(sum.get_mpz_t(), p[k].get_mpz_t(), k + n);
        if (k + 1 >= s)
            mpz_submul_ui(sum.get_mpz_t(), p[k + 1 - s].get_mpz_t(), n * s + s - k - 1);
        if (k >= s)
            mpz_addmul_ui(sum.get_mpz_t(), p[k - s].get_mpz_t(), n * s - n + s - k);
        mpz_divexact_ui(p[k + 1].get_mpz_t(), sum.get_mpz_t(), k + 1);
    }
    for (qint64 k = last / 2 + 1; k <= last; ++k)
        p[k] = p[last - k];
    return p;
}

std::vector<mpz_class> binomialWeights(qint64 n, const mpz_class& miss, const mpz_class& hit) {
    std::vector<mpz_class> p(n + 1);
    p[0] = raisedTo(miss, n);
    mpz_class term;
    for (qint64 k = 0; k < n; ++k) {
        mpz_mul_ui(term.get_mpz_t(), p[k].get_mpz_t(), n - k);
        term *= hit;
        mpz_divexact_ui(term.get_mpz_t(), term.get_mpz_t(), k + 1);
        mpz_divexact(p[k + 1].get_mpz_t(), term.get_mpz_t(), miss.get_mpz_t());
    }
    return p;
}

} // namespace

mpz_class Weights::total() const {
    mpz_class sum;
    for (const mpz_class& weight : at)
        sum += weight;
    return sum;
}

void Weights::cover(qint64 from, qint64 to, WorkBudget& budget) {
    if (at.empty())
        lowest = from;
    else if (from >= lowest && to <= highest())
        return;
    const qint64 size = std::max(to, highest()) - std::min(from, lowest) + 1;
    budget.spendOnWeights(static_cast<double>(size), 0);
    if (from < lowest)
        at.insert(at.begin(), std::exchange(lowest, from) - from, mpz_class());
    at.resize(size);
}

void Weights::add(const Weights& other, const mpz_class& times, WorkBudget& budget) {
    if (other.at.empty())
        return;
    cover(other.lowest, other.highest(), budget);
    const size_t words = wordsOf(other.at[other.at.size() / 2]) * wordsOf(times);
    budget.spend(static_cast<double>(other.at.size() * (40 + words)));
    for (size_t i = 0; i < other.at.size(); ++i)
        mpz_addmul(at[other.lowest - lowest + i].get_mpz_t(), other.at[i].get_mpz_t(), times.get_mpz_t());
}

void Weights::trim() {
    while (!at.empty() && at.back() == 0)
        at.pop_back();
    const auto first = std::ranges::find_if(at, [](const mpz_class& weight) { return weight != 0; });
    lowest += first - at.begin();
    at.erase(at.begin(), first);
}

void Weights::reduce() {
    trim();
    mpz_class common;
    for (size_t i = 0; i < at.size() && common != 1; ++i)
        common = gcd(common, at[i]);
    if (common == 1)
        return;
    for (mpz_class& weight : at)
        weight /= common;
}

size_t wordsOf(const mpz_class& number) {
    return std::max<size_t>(1, mpz_size(number.get_mpz_t()));
}

size_t wordsOfPower(const mpz_class& base, qint64 exponent) {
    long scale = 0;
    const double mantissa = mpz_get_d_2exp(&scale, base.get_mpz_t());
    const double bits = (std::log2(mantissa) + static_cast<double>(scale)) * static_cast<double>(exponent);
    return static_cast<size_t>((bits + 1) / GMP_NUMB_BITS) + 1;
}

mpz_class raisedTo(const mpz_class& base, qint64 exponent) {
    mpz_class power;
    mpz_pow_ui(power.get_mpz_t(), base.get_mpz_t(), exponent);
    return power;
}

mpz_class waysToChoose(int from, int chosen) {
    mpz_class ways;
    mpz_bin_uiui(ways.get_mpz_t(), from, chosen);
    return ways;
}

PackedWeights::PackedWeights(const Weights& weights, size_t slotWords) : words(slotWords), lowest(weights.lowest) {
    if (weights.at.empty())
        return;
    const auto size = static_cast<mp_size_t>(weights.at.size() * words);
    mp_limb_t* const limbs = mpz_limbs_write(bits.get_mpz_t(), size);
    std::fill_n(limbs, size, 0);
    for (size_t i = 0; i < weights.at.size(); ++i) {
        const mpz_srcptr weight = weights.at[i].get_mpz_t();
        std::copy_n(mpz_limbs_read(weight), mpz_size(weight), limbs + i * words);
    }
    mpz_limbs_finish(bits.get_mpz_t(), size);
}

void PackedWeights::multiply(const PackedWeights& other, WorkBudget& budget) {
    budget.spend(costOfProduct(static_cast<double>(wordsOf(bits)), static_cast<double>(wordsOf(other.bits))));
    bits *= other.bits;
    lowest += other.lowest;
}

void PackedWeights::addTo(Weights& sum, const mpz_class& times, WorkBudget& budget) const {
    const size_t size = mpz_size(bits.get_mpz_t());
    if (size == 0)
        return;
    const size_t count = (size + words - 1) / words;
    sum.cover(lowest, lowest + static_cast<qint64>(count) - 1, budget);
    budget.spend(static_cast<double>(count * (25 + words * wordsOf(times))));
    const mp_limb_t* const limbs = mpz_limbs_read(bits.get_mpz_t());
    mpz_t slot;
    for (size_t i = 0; i < count; ++i) {
        mpz_roinit_n(slot, limbs + i * words, static_cast<mp_size_t>(std::min(words, size - i * words)));
        mpz_addmul(sum.at[lowest - sum.lowest + i].get_mpz_t(), slot, times.get_mpz_t());
    }
}

Weights PackedWeights::unpacked(WorkBudget& budget) const {
    Weights weights;
    addTo(weights, 1, budget);
    return weights;
}

Weights weightsOfSum(const Weights& a, const Weights& b, WorkBudget& budget) {
    if (a.at.empty() || b.at.empty())
        return {};
    const size_t words = wordsOf(a.total() * b.total());
    budget.spendOnWeights(static_cast<double>(a.at.size() + b.at.size()), static_cast<double>(words));
    if (a.at.size() == 1 || b.at.size() == 1) {
        const bool firstIsOne = a.at.size() == 1;
        Weights scaled;
        scaled.add(firstIsOne ? b : a, (firstIsOne ? a : b).at[0], budget);
        scaled.lowest = a.lowest + b.lowest;
        return scaled;
    }
    PackedWeights product(a, words);
    product.multiply({b, words}, budget);
    return product.unpacked(budget);
}

Weights weightsOfMany(const Weights& die, int count, WorkBudget& budget) {
    if (count <= 1)
        return count == 0 ? Weights::certain(0) : die;
    const qint64 sides = std::ssize(die.at);
    const qint64 lowest = die.lowest * count;
    const size_t words = wordsOfPower(die.total(), count);
    const auto size = static_cast<double>((sides - 1) * count + 1);
    budget.spendOnWeights(size, static_cast<double>(words));
    if (std::ranges::all_of(die.at, [](const mpz_class& weight) { return weight == 1; }))
        return {lowest, plainDiceWeights(count, sides)};
    if (sides == 2 && die.at[0] != 0)
        return {lowest, binomialWeights(count, die.at[0], die.at[1])};
    budget.spend(costOfProduct(size * static_cast<double>(words) / 2, size * static_cast<double>(words) / 2));
    PackedWeights packed(die, words);
    packed.bits = raisedTo(packed.bits, count);
    packed.lowest = lowest;
    return packed.unpacked(budget);
}

// Horner's rule on the generating function of the count. A throw of fewer than the most dice is weighted as if the
// missing dice had been thrown too, so that all share one denominator.
Weights weightsOfRolledCount(const Weights& die, const Weights& counts, WorkBudget& budget) {
    const qint64 most = counts.highest();
    const mpz_class ways = die.total();
    const size_t words = wordsOf(counts.total()) + wordsOfPower(ways, most);
    const auto span = static_cast<double>(std::max<qint64>(die.highest(), 0) - std::min<qint64>(die.lowest, 0));
    const auto steps = static_cast<double>(most);
    const auto slot = static_cast<double>(words);
    budget.spendOnWeights(span * steps + 1, slot);
    budget.spend(steps * costOfProduct(span * steps * slot / 2, static_cast<double>(die.at.size() - 1) * slot + 1));
    const mp_bitcnt_t slotBits = words * GMP_NUMB_BITS;
    const PackedWeights step(die, words);
    PackedWeights sum(Weights{0, {counts.at.back()}}, words);
    mpz_class unthrown = 1;
    for (qint64 count = most - 1; count >= 0; --count) {
        sum.bits *= step.bits;
        if (die.lowest > 0)
            sum.bits <<= slotBits * die.lowest;
        else
            sum.lowest += die.lowest;
        unthrown *= ways;
        if (count >= counts.lowest)
            sum.bits += (counts.at[count - counts.lowest] * unthrown) << (slotBits * -sum.lowest);
    }
    return sum.unpacked(budget);
}

} // namespace vedette
