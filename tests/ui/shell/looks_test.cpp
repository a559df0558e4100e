#include "tests/support/checks.h"
#include "tests/support/player.h"
#include "ui/shell/fitted_label.h"

#include <QMenu>
#include <QMenuBar>

namespace vedette::test {
namespace {

QStringList firstItemsOfMenu(const Player& player, const QString& title, qsizetype count) {
    QStringList items;
    for (const QAction* menu : player.window().findChild<QMenuBar*>()->actions()) {
        if (menu->iconText() != title)
            continue;
        for (const QAction* item : menu->menu()->actions().first(count))
            items << item->text();
    }
    return items;
}

TEST(Looks, TheMenusStartWithWhatIsMostUsed) {
    const Player player({"skirmish"});
    EXPECT_EQ(firstItemsOfMenu(player, "Play", 1), QStringList{"Next"});
    EXPECT_EQ(firstItemsOfMenu(player, "View", 6),
              (QStringList{"Army builder", "Terrain map", "Turn cards", "Commanders", "Event log", "Dice and tables"}));
}

TEST(Looks, SeveralResultsAreBrokenBetweenThemAndNotWithinOne) {
    const QFontMetrics metrics{QFont()};
    const QString results = "Still lost · Out at last · 45 cards dealt";
    const auto broken = [&](const QString& widest) {
        return ui::brokenBetweenPhrases(results, metrics, metrics.horizontalAdvance(widest));
    };
    EXPECT_EQ(broken(results), results);
    EXPECT_EQ(broken("Still lost · Out at last · 45"), "Still lost · Out at last\n45 cards dealt");
    EXPECT_EQ(broken("Still"), results);
}

TEST(Looks, OnlyAValueIsMarkedAsAStandIn) {
    Player player({R"(format = 1
id = "variants"
title = "Variants"
origin = "stand-in"
[[option]]
id = "fog"
title = "Fog"
default = false
[[option]]
id = "range"
title = "Range"
default = 3
min = 1
max = 8
)",
                   "skirmish"});
    player.press("Ctrl+,");
    const QList<QLabel*> labels = player.widget("Fog")->window()->findChildren<QLabel*>();
    EXPECT_EQ(std::ranges::count(labels, "stand-in", &QLabel::text), 1);
}

} // namespace
} // namespace vedette::test
