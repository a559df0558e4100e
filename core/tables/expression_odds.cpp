#include "core/tables/expression_odds.h"

#include "core/chance/generator.h"
#include "core/dice/roll.h"
#include "core/dice/syntax_odds.h"
#include "core/dice/weights.h"

#include <cmath>
#include <map>

namespace vedette {
namespace {

// A denominator of dice is a product of few small primes, and taking those out is far quicker than Euclid's method.
class FractionReducer {
public:
    explicit FractionReducer(const mpz_class& denominator) : denominator_(denominator) {
        constexpr unsigned long largestTried = 1'000;
        mpz_class rest = denominator;
        for (unsigned long prime = 2; prime <= largestTried && rest > 1; ++prime) {
            if (mpz_divisible_ui_p(rest.get_mpz_t(), prime) != 0)
                powers_.emplace_back(prime,
                                     mpz_remove(rest.get_mpz_t(), rest.get_mpz_t(), mpz_class(prime).get_mpz_t()));
        }
        smooth_ = rest == 1;
    }

    void assign(mpq_class& fraction, mpz_class weight) const {
        mpz_class common = 1;
        mpz_class rest;
        for (const auto& [prime, most] : powers_) {
            if (mpz_divisible_p(weight.get_mpz_t(), prime.get_mpz_t()) != 0)
                common *=
                    raisedTo(prime, static_cast<qint64>(std::min(
                                        most, mpz_remove(rest.get_mpz_t(), weight.get_mpz_t(), prime.get_mpz_t()))));
        }
        mpz_divexact(weight.get_mpz_t(), weight.get_mpz_t(), common.get_mpz_t());
        fraction.get_num() = std::move(weight);
        mpz_divexact(fraction.get_den_mpz_t(), denominator_.get_mpz_t(), common.get_mpz_t());
        if (!smooth_)
            fraction.canonicalize();
    }

private:
    mpz_class denominator_;
    std::vector<std::pair<mpz_class, mp_bitcnt_t>> powers_;
    bool smooth_ = false;
};

Odds oddsFrom(Distribution distribution, int trials) {
    const FractionReducer reducer(distribution.denominator);
    Odds odds{.trials = trials};
    odds.outcomes.resize(distribution.outcomes.size());
    for (size_t i = 0; i < odds.outcomes.size(); ++i) {
        odds.outcomes[i].value = distribution.outcomes[i].value;
        reducer.assign(odds.outcomes[i].probability, std::move(distribution.outcomes[i].weight));
    }
    return odds;
}

Odds estimatedOdds(const Expression& expression, const Names& names, const Progress& progress) {
    constexpr int mostTrials = 100'000;
    constexpr double mostDice = 10'000'000;
    constexpr double shareBetweenReports = 0.005;
    Generator generator(0);
    double dice = 0;
    const FaceSource faces = [&](const Die& die) {
        ++dice;
        return generator.below(die.sides());
    };
    std::map<Value, int, decltype(&comesBefore)> counts(comesBefore);
    int trials = 0;
    for (double share = 0, reported = 0; share < 1;) {
        ++counts[rollTotal(expression, names, faces)];
        share = std::max(static_cast<double>(++trials) / mostTrials, dice / mostDice);
        if (progress && share - reported > shareBetweenReports) {
            reported = std::min(share, 1.0);
            if (!progress(reported))
                break;
        }
    }
    Distribution seen{.denominator = trials};
    for (const auto& [value, count] : counts)
        seen.outcomes.push_back({value, count});
    return oddsFrom(std::move(seen), trials);
}

} // namespace

Odds oddsOfExpression(const Expression& expression, const Names& names, const Progress& progress) {
    try {
        return oddsFrom(distributionOf(expression, names), 0);
    } catch (const TooMuchWork&) {
        return estimatedOdds(expression, names, progress);
    }
}

QString percentOf(double probability) {
    constexpr double roundingError = 1e-12;
    const double tenths = std::round(probability * 1000);
    if (tenths == 0 && probability > 0)
        return "<0.1%";
    if (tenths == 1000 && probability < 1 - roundingError)
        return ">99.9%";
    return QString::number(tenths / 10) + u'%';
}

} // namespace vedette
