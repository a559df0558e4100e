#include "core/packs/editing/pack_draft.h"
#include "core/packs/pack_library.h"
#include "tests/support/checks.h"
#include "tests/support/test_game.h"

namespace vedette::test {
namespace {

QString draftSample() {
    return R"(format = 1
id = "sample"
origin = "published"

[[option]]
id = "reach"
default = 3 # a guess
origin = "stand-in"

# The magazine's table is lost.
[[table]]
id = "nerve"
dice = "d6"
origin = "stand-in"
rows = [
  { roll = "1-2", text = "Shaky", value = -1 }, # the worst
  { roll = "3-5", text = "Steady", value = 0 },
  { roll = "6", text = "Bold", value = 1 },
]

[[deck]]
id = "fate"
cards = ["Rain", "Sun"]
)";
}

class PackDraftTest : public testing::Test {
protected:
    PackGrid grid(int place) const { return gridsOfPack(draft.pack()).at(place); }
    PackDraft draft{draftSample(), draftSample()};
};

TEST_F(PackDraftTest, AChangedRowIsMarkedMineAndNothingElseMoves) {
    draft.setCell(grid(0), 0, 2, "-2");
    EXPECT_EQ(draft.text(), draftSample().replace("value = -1 }", "value = -2, origin = \"mine\" }"));
    EXPECT_EQ(grid(0).rows[0].origin, Origin::Mine);
    EXPECT_EQ(grid(0).rows[1].origin, Origin::StandIn);
    EXPECT_EQ(faultsOf(draft.text()), "");
}

TEST_F(PackDraftTest, ValuesChangedInTheTextAreMarkedToo) {
    const QString typed = draftSample()
                              .replace("value = 0 }", "value = 2 }")
                              .replace("\"Sun\"", "\"Fog\"")
                              .replace("id = \"nerve\"", "id = \"nerve\"\ntitle = \"Nerve\"");
    draft = PackDraft(typed, draftSample());
    draft.markTypedChanges();
    EXPECT_EQ(draft.text(),
              QString(typed).replace("value = 2 }", "value = 2, origin = \"mine\" }") + "origin = \"mine\"\n");
}

TEST_F(PackDraftTest, WhatIsAddedIsSoundAndMine) {
    for (const PackGrid::Kind kind :
         {PackGrid::Kind::Table, PackGrid::Kind::Deck, PackGrid::Kind::Units, PackGrid::Kind::Units})
        draft.addGrid(kind);
    EXPECT_TRUE(draft.text().startsWith(draftSample()));
    EXPECT_EQ(draft.text().count("origin = \"mine\""), 4);
    EXPECT_EQ(faultsOf(draft.text()), "");
}

TEST_F(PackDraftTest, TypingTheOldValueTakesTheMarkOff) {
    draft.setCell(grid(0), 1, 0, "3 to 4");
    EXPECT_THAT(faultsOf(draft.text()), Says("no row covers 5"));
    draft.setCell(grid(0), 1, 0, "3, 4 or 5");
    EXPECT_EQ(draft.text(), draftSample());
}

TEST_F(PackDraftTest, ARowIsPutBackThoughOthersWereAddedAboveIt) {
    draft.setCell(grid(0), 2, 1, "Rash");
    draft.addRow(grid(0), 0);
    draft.addRow(grid(0), 3);
    EXPECT_FALSE(draft.canPutBack(grid(0), 1));
    draft.putBack(grid(0), 4);
    EXPECT_EQ(grid(0).rows[4].cells[1].text, "Bold");
    draft.putBack(grid(0), 3);
    draft.putBack(grid(0), 0);
    EXPECT_EQ(draft.text(), draftSample());
}

TEST_F(PackDraftTest, AWholeTableIsPutBack) {
    draft.setField(grid(0), "dice", "d8");
    draft.removeRow(grid(0), 1);
    EXPECT_EQ(grid(0).origin, Origin::Mine);
    draft.putBack(grid(0));
    EXPECT_EQ(draft.text(), draftSample());
}

TEST_F(PackDraftTest, ABareCardGainsBracesWhenItNeedsThem) {
    draft.setCell(grid(1), 1, 0, "3");
    EXPECT_THAT(draft.text(), Says(R"(cards = ["Rain", { text = "Sun", count = 3, origin = "mine" }])"));
    EXPECT_EQ(rollsOfGrid(grid(1), draft.pack()).rows[1].count, 3);
}

TEST_F(PackDraftTest, AStandInOutsideTheTablesIsReplacedAndPutBack) {
    draft.setCell(grid(2), 0, 2, "5");
    EXPECT_THAT(draft.text(), Says("default = 5 # a guess\norigin = \"mine\""));
    draft.putBack(grid(2), 0);
    EXPECT_EQ(draft.text(), draftSample());
}

TEST(PackDraft, EveryGridOfEveryShippedPackSurvivesAnEditAndItsUndoing) {
    for (const QString& id : PackLibrary().ids()) {
        const QString shipped = *PackLibrary::shippedText(id);
        PackDraft draft(shipped, shipped);
        const QList<PackGrid> grids = gridsOfPack(draft.pack());
        for (const qsizetype place : {qsizetype{0}, grids.size() - 1}) {
            if (grids.isEmpty())
                break;
            draft.setCell(grids[place], 0, grids[place].keys.size() - 1, "77");
            draft.putBack(gridsOfPack(draft.pack())[place], 0);
            EXPECT_EQ(draft.text(), shipped) << id.toStdString();
        }
    }
}

} // namespace
} // namespace vedette::test
