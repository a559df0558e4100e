// Reading tables, checks and decks from a pack.
#include "core/tables/expression_odds.h"
#include "core/tables/table_rules.h"
#include "tests/support/checks.h"
#include "tests/support/test_game.h"

namespace vedette::test {
namespace {

QString faultsOfTables(const QString& body) {
    return faultsOf("format = 1\nid = \"t\"\ntitle = \"T\"\n" + body);
}

QString faultsOfRolls(const QString& dice, const QStringList& rolls) {
    QString rows;
    for (const QString& roll : rolls)
        rows += QString("{ roll = \"%1\", text = \"x\" },\n").arg(roll);
    return faultsOfTables(QString("[[table]]\nid = \"a\"\ndice = \"%1\"\nrows = [\n%2]").arg(dice, rows));
}

TEST(TableRanges, AreReadAndPrinted) {
    EXPECT_EQ(rangesInWords(parseRollRanges("1 or less, 2–3, 4 to 5,>=10, -3--1, 96-00")),
              "1 or less, 2-3, 4-5, 10+, -3 to -1, 96-100");
    EXPECT_THAT(refusalOf([] { parseRollRanges("5-2"); }), Says("backwards"));
    EXPECT_THAT(refusalOf([] { parseRollRanges("lots"); }), Says("is not a roll"));
}

TEST(TablePack, OverlapsAndGapsAreFaultsAtTheirRow) {
    EXPECT_THAT(faultsOfRolls("d6", {"1-3", "3-6"}), Says(":9:10: rows 1-3 and 3-6 both cover 3"));
    EXPECT_THAT(faultsOfRolls("2d6", {"2-5", "8-12"}), Says("no row covers 6-7"));
    EXPECT_THAT(faultsOfRolls("d6", {"1-5"}), Says("no row covers 6"));
    EXPECT_THAT(faultsOfRolls("d6 + turn", {"1", "3+"}), Says("no row covers 2"));
    EXPECT_EQ(faultsOfRolls("d66", {"11-36", "41-66"}), "");
    EXPECT_EQ(faultsOfRolls("d6!", {"0 or less", "1-5", "7+"}), "");
}

TEST(TablePack, ACycleIsNamed) {
    EXPECT_THAT(faultsOfTables(R"(
        table = [{ id = "a", rows = ["x", { text = "y", then = "b" }] }, { id = "b", rows = [{ text = "z", then = "c" }] }]
        deck = [{ id = "c", cards = [{ text = "w", then = "a" }] }])"),
                Says("a → b → c → a"));
    EXPECT_THAT(faultsOfTables(R"(table = [{ id = "a", rows = [{ text = "y", then = "a" }] }])"), Says("a → a"));
}

TEST(TablePack, MistakesAreNamed) {
    const std::pair<const char*, const char*> mistakes[] = {
        {R"(table = [{ id = "rain", rows = [{ text = "x", then = "rian" }] }])", "no table or deck \"rian\""},
        {R"(table = [{ id = "a", dice = "d6 + bonus", rows = [{ roll = "1+", text = "x" }] }])",
         "unknown name \"bonus\""},
        {R"(table = [{ id = "a", rows = [] }])", "at least one"},
        {R"(table = [{ id = "a", rows = [{ roll = 1, text = "x" }] }])", "name its \"dice\""},
        {R"(table = [{ id = "a", columns = ["p", "q"], rows = [{ cells = ["x"] }] }])", "1 cells"},
        {R"(table = [{ id = "a", rows = [{ text = "x", weight = 100000 }, "y"] }])", "the limit is 100000"},
        {R"(table = [{ id = "a", rows = [{ text = "x", set = { d6 = 1 } }] }])", "cannot be a name"},
        {R"(check = [{ id = "a", roll = "d6", modifiers = [{ value = "d3" }] }])", "cannot roll dice"},
        {R"(deck = [{ id = "a", cards = [{ text = "x", count = 10000 }, "y"] }])", "the limit is 10000"},
        {"deck = [{ id = 'a', cards = ['x'] }]\ncheck = [{ id = 'a', roll = 'd6' }]", "used twice"}};
    for (const auto& [text, words] : mistakes)
        EXPECT_THAT(faultsOfTables(text), Says(words)) << text;
}

TEST(ExpressionOdds, PastTheBudgetTheyAreALabelledEstimate) {
    EXPECT_TRUE(oddsOfExpression(Expression::parse("100d6")).isExact());
    const Odds odds =
        oddsOfExpression(Expression::parse("d10000 * d10000 > 25000000"), {}, [](double share) { return share < 0.1; });
    EXPECT_NEAR(odds.trials, 10'000, 600);
    EXPECT_NEAR(odds.probability(1).get_d(), 0.4034, 0.02);
}

TEST(ExpressionOdds, PercentagesNeverRoundToCertainty) {
    EXPECT_EQ(percentOf(0.3872), "38.7%");
    EXPECT_EQ(percentOf(0.25), "25%");
    EXPECT_EQ(percentOf(1e-9), "<0.1%");
    EXPECT_EQ(percentOf(0.99999), ">99.9%");
    EXPECT_EQ(percentOf(1), "100%");
}

} // namespace
} // namespace vedette::test
