#include "core/chance/generator.h"
#include "tests/support/checks.h"

namespace vedette::test {
namespace {

QList<int> diceFrom(Generator generator, int count) {
    QList<int> faces;
    while (faces.size() < count)
        faces << generator.below(6) + 1;
    return faces;
}

// The first round of the demo program of PCG's reference implementation, which seeds with 42 and 54.
TEST(Generator, GivesTheKnownAnswersOfPcg32) {
    Generator generator(42, 54);
    for (const quint32 known : {0xa15c02b7U, 0x7b47f409U, 0xba1d3330U, 0x83d2f293U, 0xbfa4784bU, 0xcbed606eU})
        EXPECT_EQ(generator.next(), known);
    std::string coins;
    while (coins.size() < 65)
        coins += generator.below(2) == 1 ? 'H' : 'T';
    EXPECT_EQ(coins, "HHTTTHTHHHTHTTTHHHHHTTTHHHTHTHTHTTHTTTHHHHHHTTTTHHTTTTTHTTTTTTTHT");
    EXPECT_EQ(diceFrom(generator, 12), (QList{3, 4, 1, 1, 2, 2, 3, 2, 4, 3, 2, 4}));
}

// If these change, every seed that a player has noted down gives another game.
TEST(Generator, ASeedsDiceAndShuffleNeverChange) {
    EXPECT_EQ(stableHash("foobar"), 0x85944171f73967e8ULL);
    EXPECT_EQ(diceFrom(Generator::forQuestion(1709, 3, "control/17", 0), 8), (QList{5, 5, 1, 1, 2, 1, 4, 2}));
    EXPECT_EQ(Generator(42, 54).shuffled(10), (QList{8, 2, 6, 4, 5, 1, 7, 0, 9, 3}));
}

TEST(Generator, NeighbouringQuestionsHaveUnrelatedDice) {
    using Question = Generator (*)(int);
    const Question neighbours[] = {
        [](int n) { return Generator::forQuestion(n, 1, "gun", 0); },
        [](int n) { return Generator::forQuestion(1, n, "gun", 0); },
        [](int n) { return Generator::forQuestion(1, 1, "gun/" + QString::number(n), 0); },
        [](int n) { return Generator::forQuestion(1, 1, "gun", n); },
    };
    for (const Question question : neighbours) {
        constexpr int eachPair = 200;
        std::array<int, 36> pairs{};
        for (int n = 0; n < 36 * eachPair; ++n)
            ++pairs.at(question(2 * n).below(6) * 6 + question(2 * n + 1).below(6));
        double chiSquared = 0;
        for (const int count : pairs)
            chiSquared += (count - eachPair) * (count - eachPair) / double{eachPair};
        // Fair dice pass this 999 times in 1,000.
        EXPECT_LT(chiSquared, 66.6);
    }
}

TEST(Generator, AWideRangeHasNoBiasToLowNumbers) {
    // Plain remainders would put three quarters in the lower two thirds.
    constexpr int third = 1 << 29;
    Generator generator(1);
    int low = 0;
    for (int i = 0; i < 9000; ++i)
        low += generator.below(3 * third) < 2 * third ? 1 : 0;
    EXPECT_NEAR(low, 6000, 150);
}

TEST(Generator, WeightsAreHonoured) {
    Generator generator(1);
    std::array<int, 4> counts{};
    for (int i = 0; i < 4000; ++i)
        ++counts.at(generator.weighted({0, 1, 0, 3}));
    EXPECT_EQ(counts[0] + counts[2], 0);
    EXPECT_NEAR(counts[1], 1000, 90);
}

} // namespace
} // namespace vedette::test
