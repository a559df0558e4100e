#include "core/army/armies.h"
#include "core/tables/piles.h"
#include "tests/support/checks.h"
#include "tests/support/player.h"
#include "ui/chart/chart.h"
#include "ui/desk/background_work.h"
#include "ui/dice/typed_roll.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QTest>
#include <QTreeWidget>

namespace vedette::test {
namespace {

const QString dockPack = R"(
format = 1
id = "own"
title = "Own <b>rules</b>"

[[table]]
id = "patrol"
title = "Patrol <b>&%1"
dice = "d6"
rows = [
  { roll = "1-4", text = "Nothing", origin = "stand-in" },
  { roll = "5-6", text = "Ambush in {1d3} turns", then = "where" },
]

[[table]]
id = "where"
title = "Where"
once = true
rows = [{ text = "Ahead", weight = 3 }, "Behind"]

[[deck]]
id = "ploys"
title = "Ploys"
hold = true
cards = [{ text = "Feint", count = 2 }]
)";

class DiceDock : public testing::Test {
protected:
    explicit DiceDock(const QStringList& packs = {dockPack}) : player(packs) {}

    void awaitOdds() const {
        const auto works = player.widget("Dice and tables")->findChildren<ui::BackgroundWork*>();
        ASSERT_TRUE(
            QTest::qWaitFor([&] { return std::ranges::none_of(works, &ui::BackgroundWork::isRunning); }, 120'000));
    }
    void typeDice(const QString& text) {
        player.press("/");
        player.type(text);
    }
    void openTable(const QString& words) {
        player.press("?");
        player.type(words);
        player.press("Return");
    }
    QString label(const QString& name) const {
        awaitOdds();
        return player.find<QLabel>(name)->text();
    }
    ui::ChartData chart() const {
        awaitOdds();
        return player.find<ui::Chart>("Odds of the dice")->plotted();
    }
    QStringList rows() const {
        awaitOdds();
        QStringList lines;
        for (QTreeWidgetItemIterator item(player.find<QTreeWidget>("Rows and their odds")); *item; ++item)
            lines << (*item)->data(0, Qt::AccessibleTextRole).toString();
        return lines;
    }
    QString logged() const { return player.desk().game().latest().entries.last().text; }

    Player player;
};

TEST_F(DiceDock, ChartsAsYouTypeAndMarksYourOwnDice) {
    player.press("Ctrl+M");
    typeDice("Volley: 3d6 4+");
    EXPECT_EQ(label("dice-reading"), "How many of three D6 show 4 or more");
    EXPECT_EQ(chart().series.first().values, (QList{0.125, 0.375, 0.375, 0.125}));
    player.press("Return");
    player.type("416");
    EXPECT_EQ(logged(), "Volley: 2 hits.");
    EXPECT_EQ(label("dice-result"), "2 hits");
    EXPECT_EQ(label("dice-odds"), "2 or more: 50%");
    EXPECT_EQ(chart().marked, 2);

    player.press("Space");
    EXPECT_EQ(player.desk().game().cursor(), 2);
    EXPECT_EQ(chart().marked, 2);
    player.press("Backspace");
    player.press("Backspace");
    EXPECT_EQ(chart().marked, -1);
}

TEST_F(DiceDock, AFaultIsShownWithItsColumnAndRollsNothing) {
    typeDice("Nerve: 2d6 7+");
    player.press("Return");
    EXPECT_THAT(label("dice-reading"), testing::AllOf(Says("Column 12"), Says("2d6 >= 7")));
    EXPECT_TRUE(chart().categories.isEmpty());
    EXPECT_EQ(player.desk().game().cursor(), 0);
    player.press("Escape");
    typeDice("10d10 >= 8");
    EXPECT_THAT(label("dice-reading"), Says("10d10 8+"));
}

TEST_F(DiceDock, GivesRunningTotalsAndComparesTwoRolls) {
    typeDice("d4");
    player.find<QPushButton>("What the chart shows")->menu()->actions()[1]->trigger();
    EXPECT_EQ(chart().series.first().values, (QList{1.0, 0.75, 0.5, 0.25}));
    player.click("Compare");
    player.type("d2");
    EXPECT_EQ(chart().series.last().values, (QList{1.0, 0.5, 0.0, 0.0}));
    EXPECT_EQ(label("dice-odds"), "First higher 62.5% · level 25% · lower 12.5%");
}

TEST_F(DiceDock, SaysWhenOddsAreAnEstimate) {
    player.find<QLineEdit>("Dice to roll")->setText("d9000*d9000 > 9000");
    EXPECT_THAT(label("dice-odds"), Says("estimated from 100,000 rolls"));
}

TEST_F(DiceDock, KeepsFavouritesAndHistoryForNextTime) {
    typeDice("Rally: d8");
    player.click("Favourite");
    player.press("Return");
    player.click("Roll 2D6");
    player.relaunch();
    player.press("/");
    player.press("Up");
    EXPECT_EQ(player.find<QLineEdit>("Dice to roll")->text(), "Rally: d8");
    player.click("Roll Rally: d8");
    EXPECT_THAT(logged(), Says("Rally: "));
    player.click("Favourite");
    EXPECT_THROW(player.click("Roll Rally: d8"), std::runtime_error);
}

TEST_F(DiceDock, ATableShowsItsNestedOddsWithTheModifierAndRolls) {
    openTable("patr");
    EXPECT_EQ(label("table-title"), "Patrol <b>&%1");
    EXPECT_EQ(label("table-origin"), "mine");
    player.type("+1");
    EXPECT_EQ(rows(), (QStringList{"1-4: Nothing (stand-in), 50%", "5-6: Ambush in D3 turns, 50%", "1-3: Ahead, 37.5%",
                                   "4: Behind, 12.5%"}));
    player.press("Ctrl+M");
    player.press("Return");
    player.type("421");
    EXPECT_EQ(logged(), "Patrol <b>&%1: Ambush in 2 turns → Ahead.");
    EXPECT_EQ(rows().last(), "4: Behind, 50%");

    typeDice("where");
    EXPECT_EQ(label("dice-reading"), "Enter opens Where");
    player.press("Return");
    player.click("Restore");
    EXPECT_EQ(rows().last(), "4: Behind, 25%");
}

TEST_F(DiceDock, AWrongModifierKeepsTheKeyboard) {
    openTable("patr");
    player.type("n");
    player.press("Return");
    EXPECT_THAT(player.nowBar(), Says("should be a number"));
    player.press("Backspace");
    player.type("9");
    player.press("Return");
    EXPECT_THAT(logged(), Says("Ambush"));
}

TEST_F(DiceDock, ADeckIsDrawnDiscardedAndReshuffled) {
    openTable("ploys");
    player.press("Return");
    EXPECT_EQ(label("table-roll"), "1 left · 0 discarded");
    player.click("Discard Feint");
    EXPECT_EQ(label("table-roll"), "1 left · 1 discarded");
    player.click("Reshuffle");
    EXPECT_EQ(rows(), QStringList{"×2: Feint, 100%"});
}

TEST_F(DiceDock, TheSoloAidsAreOneClickAwayAndLeaveWithUndo) {
    player.click("Add the solo aids");
    openTable("oracle");
    player.press("L");
    EXPECT_EQ(label("table-roll"), "D20, likelihood +4");
    player.press("Escape");
    player.press("Backspace");
    EXPECT_NO_THROW(player.widget("Find a table"));
}

TEST_F(DiceDock, ATableThatIsBroughtInOpensAtOnce) {
    player.desk().perform(
        {"use-pack", {{"text", "format = 1\nid = 'new'\ntitle = 'New'\n[[table]]\nid = 'loot'\nrows = ['Flour']"}}});
    player.click("Roll on the table");
    EXPECT_EQ(logged(), "loot: Flour.");
}

class DiceDockWithCorps : public DiceDock {
protected:
    DiceDockWithCorps() : DiceDock({"napoleonic", "solo-aids"}) {}
};

TEST_F(DiceDockWithCorps, ACheckTakesItsModifiersFromAUnitAndFitsTheWindow) {
    player.desk().perform({"roll-armies"});
    const QString tag = player.session().armies->units.list().first().tag;
    player.desk().perform({"edit-unit", {{"unit", tag}, {"quality", "Guards"}}});
    openTable("quarters");
    EXPECT_EQ(player.find<QComboBox>("Unit quality")->currentText(), "Line");
    awaitOdds();
    const auto* scroll = player.widget("Dice and tables")->findChild<QScrollArea*>();
    EXPECT_EQ(scroll->verticalScrollBar()->maximum(), 0);
    EXPECT_EQ(scroll->horizontalScrollBar()->maximum(), 0);
    player.type(tag);
    EXPECT_THAT(label("table-roll"), Says("guards -2"));
}

TEST(TypedRoll, ALabelIsNotATimeOrAText) {
    for (const auto& [typed, label] : {std::pair("Volley: 2d6", "Volley"),
                                       {"Foy's 1/4e:10d6", "Foy's 1/4e"},
                                       {"Gun 2: d6", "Gun 2"},
                                       {"Fire (long): d6", "Fire (long)"},
                                       {"time > 17:30", ""},
                                       {"17:30 < time", ""},
                                       {"if(d6 > 3, \"a: b\", 0)", ""}})
        EXPECT_EQ(ui::TypedRoll(typed).label, label) << typed;
}

} // namespace
} // namespace vedette::test
