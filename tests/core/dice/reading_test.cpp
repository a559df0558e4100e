#include "core/dice/hint.h"
#include "core/dice/reading.h"
#include "tests/support/checks.h"

namespace vedette::test {
namespace {

TEST(DiceReading, PutsExpressionsIntoWords) {
    const std::pair<const char*, const char*> readings[] = {
        {"12d6 4+", "How many of twelve D6 show 4 or more"},
        {"4+", "A hit if one D6 shows 4 or more"},
        {"2d6+1 >= 10", "Whether the total of two D6 plus 1 is 10 or more"},
        {"4d6r1kh3", "The total of four D6, rerolling 1 once, then keeping the highest three"},
        {"d10!>=9", "One D10, with an extra die for each 9 or more"},
        {"d66", "One D66 (two D6 read as digits)"},
        {"2AvD", "The total of two average dice"},
        {"(2+d6)*3", "(2 plus one D6) times 3"},
        {"ceil(d6/2)", "One D6 divided by 2, rounded up"},
        {"max(d6, d8)", "The higher of one D6 and one D8"},
        {"(6d6 3+)d6cs<=2", "How many of as many D6 as (how many of six D6 show 3 or more) show 2 or less"},
        {"if(night and turn > 3, 1, -1)", "If night holds and turn is more than 3, then 1, or else minus 1"}};
    for (const auto& [typed, words] : readings)
        EXPECT_EQ(readingOf(Expression::parse(typed)), words);
}

TEST(DiceReading, GivesResultsAsHitsOrAnswers) {
    EXPECT_EQ(resultInWords(Expression::parse("12d6 4+"), 7), "7 hits");
    EXPECT_EQ(resultInWords(Expression::parse("12d6 4+"), 1), "1 hit");
    EXPECT_EQ(resultInWords(Expression::parse("2d6 >= 7"), 0), "No");
    EXPECT_EQ(resultInWords(Expression::parse("2d6"), 7), "7");
}

TEST(DiceHint, AComparisonThatIsAlwaysTrueSuggestsCounting) {
    EXPECT_THAT(hintFor(Expression::parse("10d10 >= 8")), testing::AllOf(Says("always true"), Says("10d10 8+")));
    EXPECT_THAT(hintFor(Expression::parse("6d6 <= 2")), testing::AllOf(Says("never true"), Says("6d6cs<=2")));
    EXPECT_THAT(hintFor(Expression::parse("2d6kh3")), Says("more dice than it rolls"));
    for (const char* sound :
         {"2d6 >= 7", "2d6 = 7", "2d6 = 2", "2d4 < turn", "2d6 > 'x'", "12d6 4+", "4d6kh3", "2d6 >= 12"})
        EXPECT_EQ(hintFor(Expression::parse(sound)), "") << sound;
}

} // namespace
} // namespace vedette::test
