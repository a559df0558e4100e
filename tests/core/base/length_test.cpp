#include "core/base/length.h"
#include "tests/support/checks.h"

namespace vedette::test {
namespace {

TEST(Length, IsReadAsPeopleWriteIt) {
    const std::pair<const char*, int> tenths[] = {
        {"150 mm", 1500},    {"15CM", 1500},     {"1,5m", 15'000}, {"1,200 mm", 12'000}, {"6", 1524},
        {"6ft", 18'288},     {"4' 6\"", 13'716}, {"4’6”", 13'716}, {"4 ft 6", 13'716},   {"2 1/2 in", 635},
        {"2½ inches", 635},  {"1/2\"", 127},     {".5 in.", 127},  {"−3 cm", -300},      {"1 m 20 cm", 12'000},
        {"6\u00a0in", 1524}, {"1 1/4 in", 318},  {"1¼ in", 318},   {"¾ cm", 75},         {"1,200mm", 12'000},
    };
    for (const auto& [text, expected] : tenths)
        EXPECT_EQ(Length::parse(text, Measure::Inches).tenths, expected) << text;
}

TEST(Length, RefusesWhatIsNoLength) {
    for (const char* text : {"", "far", "6 furlongs", "6 in 4 ft", "6 6", "1/0", "1.2.3 cm", "--1"})
        EXPECT_THAT(refusalOf([&] { Length::parse(text, Measure::Inches); }), Says("is not a length")) << text;
    for (const QString& text : {QString("1001 m"), QString(400, u'9')})
        EXPECT_THAT(refusalOf([&] { Length::parse(text, Measure::Inches); }), Says("limit of 1,000 m"));
}

TEST(Length, IsShownInThePlayersMeasure) {
    EXPECT_EQ(Length::millimetres(170).toString(Measure::Millimetres), "170 mm");
    EXPECT_EQ(Length::millimetres(170).toString(Measure::Centimetres), "17 cm");
    EXPECT_EQ(Length::millimetres(170).toString(Measure::Inches), "6.7 in");
    EXPECT_EQ(Length{-1}.toString(Measure::Inches), "0 in");
}

} // namespace
} // namespace vedette::test
