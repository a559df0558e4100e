#include "core/import/roll_label.h"
#include "tests/support/checks.h"

namespace vedette::test {
namespace {

QString rollsInCell(const QString& cell) {
    const auto label = rollLabelOf(cell);
    return label ? rangesInWords(label->ranges) : "none";
}

TEST(RollLabel, ReadsEverySpelling) {
    const QList<std::pair<QString, QStringList>> spellings{
        {"1-3",
         {"1-3",      "1 - 3", "1–3",     "1—3",   "1‑3",       "1−3",        "1--3",        "1~3",      "1 to 3",
          "1 thru 3", "1..3",  "1, 2, 3", "1,2,3", "1, 2 or 3", "1, 2, or 3", "1/2/3",       "1-2-3",    "01-03",
          "(1-3)",    "[1-3]", "1-3:",    "1-3*",  "1 & 2 & 3", "3-1",        "Roll of 1-3", "On a 1-3", "1-3%"}},
        {"1, 3, 5-6", {"1, 3, 5, 6", "1,3,5-6"}},
        {"10+",
         {"10+", "10 +", "10 or more", "10 and up", "10 or higher", ">=10", "≥ 10", ">9", "over 9", "10 plus",
          "10-12+"}},
        {"2 or less", {"2-", "2 or less", "2 and under", "<=2", "≤2", "<3", "up to 2", "less than 3", "2 or lower"}},
        {"-3 to -1", {"-3 to -1", "-3--1", "−3 – −1", "-3 - -1", "-3,-2,-1"}},
        {"-1 to 1", {"-1-1", "-1 to +1"}},
        {"97-100", {"97-00", "97–100"}},
        {"100", {"00", "100"}},
        {"9-10", {"9-0"}},
        {"0-9", {"00-09", "0-9"}},
        {"4", {"4", "4.", "4)", "04", "4.0", "+4", "#4"}},
        {"none", {"", "Rain", "2d6", "1st", "5:30", "2.5", "2 x Pike", "1234567"}}};
    for (const auto& [expected, cells] : spellings) {
        for (const QString& cell : cells)
            EXPECT_EQ(rollsInCell(cell), expected) << cell.toStdString();
    }
}

TEST(RollLabel, TurnsASpreadsheetsDatesBack) {
    for (const char* date : {"4-Mar", "03-Apr", "Mar-04", "3/4/2025", "04.03.2025", "2025-03-04", "03. Apr"})
        EXPECT_EQ(rollsInCell(date), "3-4") << date;
    EXPECT_EQ(rollsInCell("Nov-20"), "11-20");
}

TEST(RollLabel, AD66CarriesAtSix) {
    EXPECT_TRUE(comesNext(*rollLabelOf("11-16"), *rollLabelOf("21")));
    EXPECT_FALSE(comesNext(*rollLabelOf("6"), *rollLabelOf("11")));
}

} // namespace
} // namespace vedette::test
