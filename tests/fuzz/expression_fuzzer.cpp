// Any text is refused or parses. What parses prints to a text that gives it back, and rolls a total that its odds
// allow.
#include "core/chance/generator.h"
#include "core/dice/bounds.h"
#include "core/dice/hint.h"
#include "core/dice/phrase.h"
#include "core/dice/reading.h"
#include "core/dice/roll.h"
#include "core/dice/syntax_odds.h"

#include <cstdint>
#include <cstdlib>

namespace vedette {
namespace {

void demandOfExpression(bool holds) {
    if (!holds)
        std::abort();
}

void checkPrinting(const Expression& expression) {
    try {
        demandOfExpression(Expression::parse(expression.toString()) == expression);
    } catch (const NotationError& error) {
        // The standard spelling has spaces and brackets of its own, which can take it past a limit.
        demandOfExpression(error.cause().contains("the limit is"));
    }
}

void checkRollAgainstOdds(const Expression& expression) {
    const Names names = namesFrom({{"turn", 3}, {"side", "Blue"}, {"n", 0}});
    Generator generator(0);
    const Roll roll = rollDice(expression, names, [&](const Die& die) { return generator.below(die.sides()); });
    resultInWords(expression, roll.total);
    WorkBudget budget(WorkBudget::usual / 200);
    const Distribution odds = oddsOfSyntax(expression.syntax(), names, budget);
    mpz_class all;
    for (const Distribution::Outcome& outcome : odds.outcomes)
        all += outcome.weight;
    demandOfExpression(all == odds.denominator && odds.probability(roll.total) > 0);
}

} // namespace
} // namespace vedette

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    using namespace vedette;
    const QString text = QString::fromUtf8(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    try {
        Phrase::parse(text);
    } catch (const NotationError& error) {
        demandOfExpression(error.column() >= 1);
    }
    try {
        const Expression expression = Expression::parse(text);
        checkPrinting(expression);
        demandOfExpression(!readingOf(expression).isEmpty());
        hintFor(expression);
        checkRollAgainstOdds(expression);
    } catch (const Refusal& refusal) {
        demandOfExpression(!refusal.message().isEmpty());
    }
    return 0;
}
