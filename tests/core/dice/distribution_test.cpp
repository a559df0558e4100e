#include "core/dice/handful_odds.h"
#include "core/dice/syntax.h"
#include "core/tables/expression_odds.h"
#include "tests/core/dice/every_roll.h"
#include "tests/support/checks.h"

#include <rapidcheck/gtest.h>

namespace vedette::test {
namespace {

QString anyOf(const std::vector<std::string>& spellings) {
    return QString::fromStdString(*rc::gen::elementOf(spellings));
}

QString anyPool(const std::vector<std::string>& counts, const std::vector<std::string>& modifiers) {
    QString text = anyOf(counts) + anyOf({"d2", "d3", "d4", "dF", "d{1,1,3}", "d{-2,0,1}", "d{2..4}"});
    for (int left = *rc::gen::resize(100, rc::gen::inRange(0, 4)); left > 0; --left)
        text += anyOf(modifiers);
    return text + anyOf({"", "", " 2+", "cs<=1", "cs=1"});
}

QString anyFormula(int depth) {
    if (depth == 0)
        return *rc::gen::arbitrary<bool>()
                   ? anyOf({"0", "2", "1.5", "4+"}).prepend(u'(') + u')'
                   : u'(' + anyPool({"", "2", "(d2)", "(dF)"}, {"kh1", "dl1", "r1", "min2"}) + u')';
    const QString form = anyOf({"(%1 + %2)", "(%1 - %2)", "%1 * %2", "%1 / (abs(%2) + 1)", "(%1 >= %2)", "(%1 != %2)",
                                "min(%1, %2)", "max(%1, -%2, 1)", "(%1 and %2)", "(%1 or not %2)", "if(%1, %2, 3)",
                                "round(%1 / 2 - %2)", "(floor(%1) < ceil(%2))"});
    const QString left = anyFormula(depth - 1);
    return form.arg(left, anyFormula(0));
}

Expression parsedOrDiscarded(const QString& text) {
    RC_LOG() << text.toStdString();
    try {
        return Expression::parse(text);
    } catch (const NotationError& error) {
        RC_ASSERT(error.cause().contains("no single die") || error.cause().contains("explode"));
        RC_DISCARD("not a pool that can be rolled");
    }
}

RC_GTEST_PROP(DiceOdds, EqualTheRollerRunOverEveryFace, ()) {
    const Expression expression =
        parsedOrDiscarded(anyPool({"0", "1", "2", "3", "4", "(d3)", "(dF+1)"},
                                  {"kh2", "kl2", "k", "dh1", "dl1", "r1", "ro>=3", "min2", "max2", "!"}));
    const auto everyRoll = chancesOfEveryRoll(expression, 400);
    RC_PRE(everyRoll.has_value());
    RC_ASSERT(chancesIn(distributionOf(expression)) == *everyRoll);
}

RC_GTEST_PROP(DiceOdds, OfFormulasEqualTheRollerRunOverEveryFace, ()) {
    const Expression expression = parsedOrDiscarded(anyFormula(2));
    const auto everyRoll = chancesOfEveryRoll(expression, 300);
    RC_PRE(everyRoll.has_value());
    RC_ASSERT(chancesIn(distributionOf(expression)) == *everyRoll);
}

RC_GTEST_PROP(DiceOdds, FastPathsEqualFollowingEveryHandful, ()) {
    const Expression expression =
        parsedOrDiscarded(anyPool({"2", "5", "6"}, {"kh3", "kl4", "dh1", "dl2", "r2", "rr1", "rr>3", "min2", "max3"}));
    const Syntax& dice = expression.syntax();
    WorkBudget budget;
    RC_ASSERT(chancesIn(distributionOf(expression)) ==
              chancesIn(oddsByHandfuls(*dice.pool, dice.operands[0].value.toInt(), budget)));
}

RC_GTEST_PROP(DiceOdds, KeepingExplodedDiceEqualsFollowingEveryHandful, ()) {
    const Expression expression = parsedOrDiscarded(
        anyOf({"0", "1", "2", "3"}) + anyOf({"d3!", "d4!", "d3!1", "d3!2", "d3!>=2", "d{1,1,3}!", "d{1,3,3,5}!>2"}) +
        anyOf({"kh1", "kh2", "kl2", "kl3", "kh4dh1", "kh3dl1"}) + anyOf({"", "min2", " 2+", "cs<3"}));
    const Syntax& dice = expression.syntax();
    WorkBudget budget;
    RC_ASSERT(chancesIn(distributionOf(expression)) ==
              chancesIn(oddsByHandfuls(*dice.pool, dice.operands[0].value.toInt(), budget)));
}

RC_GTEST_PROP(DiceOdds, FractionsAreInLowestTerms, ()) {
    const Expression expression =
        parsedOrDiscarded(anyOf({"7d6", "5d12kh2", "d6!", "d1009>50", "(d4)d10", "30d6 5+", "3"}));
    const Distribution exact = distributionOf(expression);
    for (const Odds::Outcome& outcome : oddsOfExpression(expression).outcomes)
        RC_ASSERT(outcome.probability.get_str() == exact.probability(outcome.value).get_str());
}

RC_GTEST_PROP(DiceNotation, PrintingAndParsingGivesAnExpressionBack, ()) {
    const bool pool = *rc::gen::arbitrary<bool>();
    const Expression expression =
        parsedOrDiscarded(pool ? anyPool({"", "3", "(d3 2+)", "(turn)"},
                                         {"k", "kl2", "dh", "r", "r<=-1", "rr>3", "!", "!=2", "min-1", "max3"})
                               : anyFormula(4));
    RC_ASSERT(Expression::parse(expression.toString()) == expression);
}

TEST(DiceOdds, ExplosionsEqualTheRollerRunOverEveryFace) {
    for (const char* text : {"2d3!", "2d3!kh2", "2d3!dl1", "3d2kh1!", "2d3! 2+", "d2!r1", "2d2r1!", "(d2)d2!", "2dF!",
                             "d66", "2d{1,90000}"}) {
        const Expression expression = Expression::parse(text);
        EXPECT_EQ(chancesIn(distributionOf(expression)), chancesOfEveryRoll(expression, 10'000)) << text;
    }
}

TEST(DiceOdds, LargePoolsStayExact) {
    const auto meanOf = [](const char* text) { return distributionOf(Expression::parse(text)).mean(); };
    EXPECT_EQ(meanOf("300d6"), 1050);
    EXPECT_EQ(meanOf("100d100"), 5050);
    EXPECT_EQ(meanOf("200DAv"), 700);
    EXPECT_EQ(meanOf("1000d6 4+"), 500);
    EXPECT_EQ(meanOf("((60d6 3+)d6 4+)d6cs<=4"), mpq_class(40, 3));
    EXPECT_EQ(meanOf("10d6!"), meanOf("2d6!") * 5);
    EXPECT_EQ(meanOf("100d20kh10") + meanOf("100d20kl90"), 1050);
    EXPECT_EQ(meanOf("50d10kh25") + meanOf("50d10kl25"), 275);
    EXPECT_EQ(meanOf("12d10!kh5") + meanOf("12d10!dh5"), meanOf("12d10!"));
    EXPECT_EQ(meanOf("20d20dl5dh5"), 105);
    EXPECT_EQ(meanOf("100d6 > 100d6"), meanOf("100d6 < 100d6"));
}

TEST(DiceOdds, NamesAndTextsHaveOddsToo) {
    const Names names = namesFrom({{"turn", 7}});
    EXPECT_EQ(distributionOf(Expression::parse("2d4 < turn"), names).probability(1), mpq_class(13, 16));
    const Distribution odds = distributionOf(Expression::parse("if(d6 > 4, \"rout\", 0)"));
    EXPECT_EQ(odds.probability("rout"), mpq_class(1, 3));
    EXPECT_THAT(refusalOf([&] { odds.mean(); }), Says("is a text"));
}

TEST(DiceOdds, TooMuchWorkIsRefused) {
    for (const char* text : {"10000d100", "1000d1000kh500", "d10000*d10000", "(d10000)d10000", "9999d20dl1dh1"})
        EXPECT_THROW(distributionOf(Expression::parse(text)), TooMuchWork) << text;
}

} // namespace
} // namespace vedette::test
