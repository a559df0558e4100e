#include "core/tables/expression_odds.h"

#include "core/chance/generator.h"
#include "core/dice/roll.h"
#include "core/dice/syntax_odds.h"

#include <cmath>
#include <map>

namespace vedette {
namespace {

Odds oddsFrom(const Distribution& distribution, int trials) {
    Odds odds{.trials = trials};
    odds.outcomes.reserve(distribution.outcomes.size());
    for (const Distribution::Outcome& outcome : distribution.outcomes) {
        odds.outcomes.push_back({.value = outcome.value, .probability = {outcome.weight, distribution.denominator}});
        odds.outcomes.back().probability.canonicalize();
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
        if (progress && share - reported > shareBetweenReports && !progress(reported = std::min(share, 1.0)))
            break;
    }
    Distribution seen{.denominator = trials};
    for (const auto& [value, count] : counts)
        seen.outcomes.push_back({value, count});
    return oddsFrom(seen, trials);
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
