#include "tests/support/checks.h"
#include "tests/support/player.h"
#include "tests/support/test_game.h"

#include <QDir>

namespace vedette::test {
namespace {

TEST(StartPage, EveryPresetStartsItsGame) {
    Player player;
    for (const PackPointer& pack : player.desk().library().all()) {
        if (!pack->preset)
            continue;
        player.click(pack->preset->title);
        if (!player.desk().game().isOpen())
            player.press("Return");
        ASSERT_TRUE(player.desk().game().isOpen()) << pack->id.toStdString();
        EXPECT_EQ(player.session().rules->packs.first()->id, pack->id);
        player.press("Ctrl+N");
    }
}

TEST(StartPage, AGameIsNotAskedToPickBetweenAPackAndOneThatItBuildsOn) {
    EXPECT_EQ(testSession({"cwb-perryville"}).rules->rivals(Role::Clock).size(), 1);
    EXPECT_EQ(testSession({"steppe", "farmland"}).rules->rivals(Role::Terrain).size(), 2);
}

TEST(StartPage, EachExampleOpensAsACopyAndPlaysOn) {
    const QFileInfoList examples = QDir(":/examples").entryInfoList(QDir::Files);
    ASSERT_EQ(examples.size(), 5);
    for (const QFileInfo& example : examples) {
        Player player;
        player.click("Example: " + example.completeBaseName().replace('-', ' '));
        const Game& game = player.desk().game();
        ASSERT_TRUE(game.isOpen());
        const int steps = game.cursor();
        EXPECT_GT(steps, 3);
        player.press("N");
        player.type("Mine");
        player.press("Return");
        EXPECT_EQ(game.cursor(), steps + 1);
        EXPECT_EQ(game.history().trouble(), "");
    }
}

} // namespace
} // namespace vedette::test
