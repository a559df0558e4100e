#include "core/dice/roll.h"
#include "tests/support/checks.h"

namespace vedette::test {
namespace {

QString workingOfFaces(const QString& text, QList<int> faces, const Names& names = {}) {
    const Roll roll = rollDice(Expression::parse(text), names, [&](const Die& die) {
        if (faces.isEmpty())
            throw Refusal("a die was asked for");
        return die.placeOf(faces.takeFirst());
    });
    EXPECT_TRUE(faces.isEmpty());
    return roll.working;
}

TEST(DiceRoll, ShowsItsWorking) {
    EXPECT_EQ(workingOfFaces("d6", {4}), "D6 shows 4");
    EXPECT_EQ(workingOfFaces("2d6+1", {4, 3}), "2D6+1 shows 4, 3: 8");
    EXPECT_EQ(workingOfFaces("2d6+1 >= 9", {2, 2}), "2D6+1 >= 9 shows 2, 2: 5 against 9");
    EXPECT_EQ(workingOfFaces("d6 < turn", {4}, namesFrom({{"turn", 7}})), "D6 < turn shows 4 against 7");
    EXPECT_EQ(workingOfFaces("d66", {3, 5}), "D66 shows 35");
    EXPECT_EQ(workingOfFaces("4d6r1kh3", {1, 5, 2, 6, 1}), "4D6r1kh3 shows (1→1), 5, 2, 6: 13");
    EXPECT_EQ(workingOfFaces("2d6rr1", {1, 3, 1, 4}), "2D6rr1 shows 1→1→4, 3: 7");
    EXPECT_EQ(workingOfFaces("(3d6 4+)d6 5+", {4, 1, 6, 5, 2}), "(3D6 4+)D6 5+ shows 4, 1, 6; 5, 2: 1");
    EXPECT_EQ(workingOfFaces("(d6-3)d6", {1}), "(D6-3)D6 shows 1; no dice: 0");
}

TEST(DiceRoll, ExtraDiceJoinThePool) {
    EXPECT_EQ(workingOfFaces("2d6! 4+", {6, 2, 5}), "2D6! 4+ shows 6!, 5, 2: 2");
}

TEST(DiceRoll, ADieExplodesAtMostNineTimes) {
    EXPECT_THAT(workingOfFaces("d6!", QList<int>(10, 6)), Says("6!, 6: 60"));
}

TEST(DiceRoll, ANamedDivisorOfZeroIsRefusedBeforeAnyDieIsAskedFor) {
    const Names names = namesFrom({{"n", 0}});
    EXPECT_THAT(refusalOf([&] { workingOfFaces("d6 / (d6 - 1 + n)", {}, names); }), Says("can be by zero"));
    EXPECT_EQ(workingOfFaces("if(n > 0, d6/n, d4)", {3}, names), "if(n > 0, D6/n, D4) shows 3");
}

TEST(DiceRoll, ADieKnowsItsMeanAndVariance) {
    EXPECT_EQ(Die(1, 6).variance(), Number(35, 12));
    EXPECT_EQ(Die({2, 3, 3, 4, 4, 5}).mean(), Number(7, 2));
    EXPECT_EQ(Die({2, 3, 3, 4, 4, 5}).variance(), Number(11, 12));
}

} // namespace
} // namespace vedette::test
