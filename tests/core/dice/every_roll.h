// The odds of an expression by brute force: the real roller, run over every sequence of faces.
#pragma once

#include "core/dice/distribution.h"
#include "core/dice/roll.h"

#include <map>
#include <string>

namespace vedette::test {

/// Each outcome with its chance, both as text.
using ChanceList = std::map<std::string, std::string>;

/// Nothing if it takes more than `mostRuns`.
inline std::optional<ChanceList> chancesOfEveryRoll(const Expression& expression, int mostRuns) {
    std::map<std::string, mpq_class> chances;
    std::vector<std::pair<int, int>> path; // the place shown, and the die's sides
    do {
        if (--mostRuns < 0)
            return std::nullopt;
        size_t depth = 0;
        mpz_class ways = 1;
        const Value total = rollTotal(expression, {}, [&](const Die& die) {
            if (depth == path.size())
                path.emplace_back(0, die.sides());
            ways *= die.sides();
            return path[depth++].first;
        });
        chances[total.toString().toStdString()] += mpq_class(1, ways);
        while (!path.empty() && ++path.back().first == path.back().second)
            path.pop_back();
    } while (!path.empty());
    ChanceList list;
    for (const auto& [value, chance] : chances)
        list[value] = chance.get_str();
    return list;
}

inline ChanceList chancesIn(const Distribution& odds) {
    ChanceList list;
    for (const Distribution::Outcome& outcome : odds.outcomes)
        list[outcome.value.toString().toStdString()] = odds.probability(outcome.value).get_str();
    return list;
}

} // namespace vedette::test
