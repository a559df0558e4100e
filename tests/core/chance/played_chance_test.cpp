#include "core/chance/played_chance.h"
#include "core/chance/typed_answer.h"
#include "tests/support/checks.h"

namespace vedette::test {
namespace {

RollQuestion rollOf(const QString& key, const QString& dice) {
    return {.key = key, .words = "The " + key, .dice = Expression::parse(dice)};
}

QList<OpenQuestion> askedBy(const std::function<void()>& procedure) {
    try {
        procedure();
    } catch (const Unanswered& missing) {
        return missing.questions;
    }
    return {};
}

DrawQuestion cupOfLeaders() {
    return {.key = "cup", .candidates = {{"Hill", 1}, {"Jackson", 0}, {"Ewell", 3}}};
}

TEST(PlayedChance, AQuestionsDiceDoNotDependOnWhatWasAskedBefore) {
    PlayedChance alone(7, 1);
    PlayedChance second(7, 1);
    second.roll(rollOf("horse", "3d6"));
    EXPECT_EQ(alone.roll(rollOf("gun", "9d100")).answer, second.roll(rollOf("gun", "9d100")).answer);
}

TEST(PlayedChance, AskingAKeyAgainRollsAfresh) {
    PlayedChance chance(7, 1);
    const Answer first = chance.roll(rollOf("gun", "9d100")).answer;
    const Answer second = chance.roll(rollOf("gun", "9d100")).answer;
    EXPECT_EQ(second.key, "gun#2");
    EXPECT_NE(first.values, second.values);
}

TEST(PlayedChance, RealDiceAreUsedInOrderAndTheGeneratorDoesTheRest) {
    PlayedChance chance(7, 1, {.dice = {4, 3, 6}});
    const Rolled gun = chance.roll(rollOf("gun", "2d6 + 1"));
    EXPECT_EQ(gun.total, Value(8));
    EXPECT_EQ(gun.answer.source, AnswerSource::Typed);
    EXPECT_EQ(gun.answer.mean, Number(7));
    EXPECT_EQ(gun.answer.variance, Number(35, 6));
    EXPECT_THAT(chance.roll(rollOf("horse", "2d6")).answer.values, testing::ElementsAre(6, testing::_));
    EXPECT_EQ(chance.roll(rollOf("foot", "d6")).answer.source, AnswerSource::Program);
    EXPECT_NO_THROW(chance.refuseSurplus());
}

TEST(PlayedChance, RefusesAFaceThatTheDieLacksAndWhatIsLeftOver) {
    const auto refusal = [](const Script& script) {
        return refusalOf([&] {
            PlayedChance chance(7, 1, script);
            chance.roll(rollOf("gun", "d6"));
            chance.refuseSurplus();
        });
    };
    EXPECT_EQ(refusal({.dice = {7}}), "The gun: a D6 cannot show 7");
    EXPECT_EQ(refusal({.dice = {1, 2}}), "too many dice: 2 given, and only 1 rolled");
    EXPECT_THAT(refusal({.typed = {{"gun", "1 2"}}}), Says("too many dice"));
    EXPECT_THAT(refusal({.typed = {{"gun", "six"}}}), Says("\"six\" is not the face of a die"));
    EXPECT_THAT(refusal({.typed = {{"gum", "1"}}}), Says("did you mean \"gun\""));
}

TEST(PlayedChance, ABatchAsksForAllThatIsMissingAtOnce) {
    PlayedChance chance(7, 1, {.dice = {5, 2}, .askForLuck = true});
    const auto asked =
        askedBy([&] { chance.rollAll({rollOf("a", "d6"), rollOf("b", "2d6"), rollOf("c", "3"), rollOf("d", "d8")}); });
    ASSERT_EQ(asked.size(), 2);
    EXPECT_EQ(asked[0].key, "b");
    EXPECT_EQ(asked[0].faces, QList{2});
    EXPECT_EQ(asked[1].die, Die(1, 8));
}

TEST(PlayedChance, ADrawIsTypedByLabelOrNumberButNeverOfNoWeight) {
    const auto drawn = [](const QString& typed) {
        return PlayedChance(7, 1, {.typed = {{"cup", typed}}}).draw(cupOfLeaders()).place;
    };
    EXPECT_EQ(drawn("ewell"), 2);
    EXPECT_EQ(drawn("1"), 0);
    for (const QString bad : {"Jackson", "2", "4", "0", "-2147483648"})
        EXPECT_THAT(refusalOf([&] { drawn(bad); }), Says("is not one of the answers"));
    EXPECT_THAT(refusalOf([&] { drawn("1,3"); }), Says("choose 1 of"));
}

TEST(PlayedChance, NobodyIsAskedWhenOnlyOneAnswerIsPossible) {
    PlayedChance chance(7, 1, {.askForLuck = true, .askForDecisions = true});
    EXPECT_EQ(chance.draw({.key = "cup", .candidates = {{"Hill", 0}, {"Ewell", 1}}}).place, 1);
    EXPECT_EQ(chance.choose("road", "Which?", {"The only one"}), 0);
    EXPECT_THAT(refusalOf([&] { chance.draw({.key = "empty", .words = "The cup"}); }), Says("nothing to draw"));
    EXPECT_EQ(askedBy([&] { chance.draw(cupOfLeaders()); }).value(0).options, (QStringList{"Hill", "", "Ewell"}));
}

TEST(PlayedChance, DecisionsTakeTheirDefaultsUnlessTyped) {
    const auto chosen = [](const QMap<QString, QString>& typed) {
        return PlayedChance(7, 1, {.typed = typed})
            .chooseSome({.key = "k", .options = {"Guards", "Line", "Line"}, .usual = {2}, .least = 0, .most = 2});
    };
    EXPECT_EQ(chosen({}), QList{2});
    EXPECT_EQ(chosen({{"k", "none"}}), QList<int>());
    EXPECT_EQ(chosen({{"k", "line, LINE"}}), (QList{1, 2}));
    EXPECT_EQ(chosen({{"k", "3,1"}}), (QList{0, 2}));
    EXPECT_THAT(refusalOf([&] { chosen({{"k", "1,2,3"}}); }), Says("choose 0 to 2"));
    EXPECT_FALSE(PlayedChance(7, 1, {.typed = {{"k", "no"}}}).confirm("k", "Charge?", true));
}

TEST(TypedAnswer, ASpecialDieTakesTheOrdinaryOneThatStandsInForIt) {
    const Die jitter({1, 2, 3, 0, 0, -1, -2, -3});
    EXPECT_EQ(jitter.face(placeOfTyped(jitter, 7)), -2);
    EXPECT_EQ(jitter.face(placeOfTyped(jitter, -2)), -2);
    EXPECT_EQ(placeOfTyped(jitter, 9), -1);
    const Die average({2, 3, 3, 4, 4, 5});
    EXPECT_EQ(placeOfTyped(average, 1), -1);
    EXPECT_EQ(placeOfTyped(average, 6), -1);
}

TEST(TypedAnswer, FacesTakeAnySeparator) {
    EXPECT_EQ(typedFaces(" 4,3; −1  +2 "), (QList{4, 3, -1, 2}));
}

TEST(TypedAnswer, TensAndHundredsAreReadAsRealDiceShowThem) {
    EXPECT_EQ(faceOfTyped(Die(1, 10), "0"), 10);
    EXPECT_EQ(faceOfTyped(Die(0, 9), "0"), 0);
    EXPECT_EQ(faceOfTyped(Die(1, 100), "00"), 100);
    EXPECT_EQ(faceOfTyped(Die(1, 100), "07"), 7);
    EXPECT_EQ(faceOfTyped(Die(1, 100), "100"), 100);
    EXPECT_EQ(faceOfTyped(Die(1, 100), "0"), std::nullopt);
    EXPECT_EQ(faceOfTyped(Die(1, 6), "0"), std::nullopt);
}

} // namespace
} // namespace vedette::test
