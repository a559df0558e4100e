#include "tests/core/import/import_summary.h"

namespace vedette::test {
namespace {

TEST(FoundryImport, ReadsOldAndNewExports) {
    EXPECT_EQ(
        importSummary(
            R"({"name": "Sky", "formula": "1d6", "results": [{"range": [1, 2], "text": "<p>[[/r 1d3]] showers</p>"},
                                {"range": ["3", 6.0], "text": "@UUID[Item.x]{Sun}"}]})"),
        "Sky [1d6] Result: 1-2=1d3 showers; 3-6=Sun");
    EXPECT_EQ(
        importSummary(
            R"({"name": "Kit", "formula": "", "results": [{"range": [1, 3], "name": "Rope", "description": "Long"},
                                {"rangeL": 4, "rangeH": 4, "name": "Nails"}]})"),
        "Kit [d4] Result/Description: 1-3=Rope/Long; 4=Nails/");
    EXPECT_EQ(rowsImportedFrom(R"({"results": [{"text": "Rain", "weight": 3}, {"text": "Sun"}]})"), "1-3=Rain; 4=Sun");
}

TEST(FoundryImport, AFormulaBeyondTheRowsIsAGap) {
    const auto tables =
        importTables(R"({"formula": "1d7", "replacement": false, "results": [{"range": [1, 6], "text": "Rain"}]})");
    EXPECT_EQ(importProblems(tables.first()), "no row covers 7");
    EXPECT_TRUE(tables.first().once);
}

TEST(FoundryImport, LinksATableOnlyIfItIsThere) {
    const QString first =
        R"({"name": "Omen", "formula": "d2", "results": [{"range": [1, 2], "text": "Storms", "collection": "RollTable"}]})";
    EXPECT_THAT(importNotes(first), Says("\"Storms\", which is not in this text"));
    const auto both =
        importTables(first + "\n" + R"({"name": "Storms", "results": [{"range": [1, 4], "text": "Hail"}]})");
    EXPECT_EQ(both.first().rows.first().next, "Storms");
}

TEST(FoundryImport, RefusesOtherJson) {
    EXPECT_THAT(importSummary("{\"name\": \"x\",\n\"results\": [,"), Says("broken at line 2"));
    EXPECT_THAT(importSummary(R"({"name": "A hero"})"), Says("no Foundry VTT roll table"));
}

} // namespace
} // namespace vedette::test
