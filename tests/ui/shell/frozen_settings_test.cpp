#include "core/base/files.h"
#include "tests/support/checks.h"
#include "tests/support/paths.h"
#include "tests/support/player.h"
#include "ui/dice/dice_memory.h"
#include "ui/printing/print_preview.h"
#include "ui/terrain/my_shelf.h"

#include <QDir>
#include <QScopeGuard>
#include <QSettings>
#include <QTemporaryDir>

namespace vedette::test {
namespace {

void relaunchWithSettings(Player& player, const QByteArray& bytes) {
    QSettings().sync();
    writeFile(QSettings().fileName(), bytes);
    QSettings().sync();
    player.relaunch();
}

TEST(FrozenSettings, AreStillUnderstood) {
    const QTemporaryDir folder;
    const auto goBack = qScopeGuard([before = QDir::currentPath()] { QDir::setCurrent(before); });
    QDir::setCurrent(folder.path());
    writeFile("Полтава.vedette", readFile(fixturePath("game-1.vedette"), 1'000'000));
    Player player({"skirmish"});
    relaunchWithSettings(player, readFile(fixturePath("settings-1.json"), 10'000));

    EXPECT_EQ(player.session().setup->seed.value, 1815U);
    EXPECT_TRUE(player.desk().theme().dark);
    EXPECT_EQ(player.desk().theme().scale, 1.5);
    EXPECT_TRUE(player.desk().playerRolls());
    EXPECT_EQ(ui::favouriteRolls(), QStringList{"3D6"});
    EXPECT_EQ(ui::recentRolls(), (QStringList{"2D6", "D{1,2,3}"}));
    EXPECT_TRUE(ui::usualPaper().blackAndWhite);
    EXPECT_TRUE(ui::MyShelf::load().inUse);
    EXPECT_EQ(ui::MyShelf::load().items, (QList{ShelfItem{"wood", 2, Length::inches(10)}}));
}

TEST(FrozenSettings, NonsenseGivesTheDefaultsAndIsReplaced) {
    for (const QByteArray nonsense :
         {"{\"dark\": tr", R"({"textSize": [], "tab": -7, "window": 3, "recent/size": 2000000000})"}) {
        Player player({"skirmish"});
        relaunchWithSettings(player, nonsense);
        EXPECT_EQ(player.desk().theme().scale, 1);
        player.desk().setPlayerRolls(true);
        QSettings().sync();
        EXPECT_THAT(QString(readFile(QSettings().fileName(), 100'000)), Says("\"playerRolls\": true"));
    }
}

} // namespace
} // namespace vedette::test
