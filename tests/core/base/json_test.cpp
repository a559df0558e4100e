#include "core/base/json.h"
#include "core/base/log_entry.h"
#include "tests/support/checks.h"

namespace vedette::test {
namespace {

template <class T>
T throughText(const T& value) {
    return fromJson<T>(parseJson(printJson(toJson(value)), "test"));
}

QString faultInEntry(const QByteArray& text) {
    return refusalOf([&] { fromJson<LogEntry>(parseJson(text, "entry"), {.key = "entry"}); });
}

TEST(Json, ARecordComesBackEqual) {
    const LogEntry entry{.kind = LogKind::Event,
                         .text = "<b>&%1 \"Полтава\"\n🎲" + QString(QChar(0)),
                         .units = {{3}, {9}},
                         .rolls = {{.key = "gun#2", .values = {4, -3}, .mean = {7, 2}}}};
    EXPECT_EQ(throughText(entry), entry);
}

TEST(Json, AValueKeepsItsKindAndEveryDigit) {
    for (const Value& value : {Value(7), Value("7"), Value(Number(-7, 2)), Value(""), Value((qint64{1} << 62) + 1)})
        EXPECT_EQ(throughText(value), value);
}

TEST(Json, AnAbsentFieldKeepsItsDefaultAndAnUnknownOneIsPassedOver) {
    EXPECT_EQ(fromJson<LogEntry>(parseJson(R"({"text": "x", "later": 1})", "")), LogEntry{.text = "x"});
}

TEST(Json, AFaultIsNamedByItsPath) {
    EXPECT_EQ(faultInEntry(R"({"text": 1})"), "entry.text: expected a text");
    EXPECT_EQ(faultInEntry(R"({"rolls": [{}, {"mean": "x"}]})"), "entry.rolls[1].mean: \"x\" is not a number");
    EXPECT_THAT(faultInEntry(R"({"kind": "rumour"})"), Says("entry.kind: expected one of: setup, army"));
    for (const QByteArray turn : {"1.5", "3000000000", "\"1\"", "null"})
        EXPECT_THAT(faultInEntry("{\"turn\":" + turn + '}'), Says("entry.turn: expected a whole number"));
}

TEST(Json, BadTextIsRefusedWithItsLine) {
    EXPECT_THAT(faultInEntry("{\n\"text\" 1}"), testing::AllOf(Says("entry is not valid JSON"), Says("line 2")));
    EXPECT_EQ(faultInEntry("1, 2"), "entry is not one JSON value");
    EXPECT_EQ(faultInEntry(""), "entry is not one JSON value");
    EXPECT_THAT(faultInEntry(QByteArray(100'000, '[')), Says("too deeply nested"));
}

} // namespace
} // namespace vedette::test
