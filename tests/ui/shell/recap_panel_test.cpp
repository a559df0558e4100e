#include "tests/support/checks.h"
#include "tests/support/player.h"

#include <QLabel>

namespace vedette::test {
namespace {

class ComingBack : public testing::Test {
protected:
    QString recap() const {
        QStringList words;
        for (const QLabel* label : player.widget("Where we were")->findChildren<QLabel*>())
            words.append(label->text());
        return words.join(u'\n');
    }

    Player player{QStringList{"skirmish"}};
};

TEST_F(ComingBack, ASummaryGreetsThePlayerAndCostsNoKey) {
    player.desk().performOrRefuse({"add-arrival", {{"line", "Guards, called"}}});
    player.press("Space");
    player.desk().performOrRefuse({"note", {{"text", "<b>Hold</b> the ford &%1"}}});
    EXPECT_THROW(recap(), std::runtime_error);

    player.relaunch();
    EXPECT_THAT(recap(), Says("Where we were – Turn 1"));
    EXPECT_THAT(recap(), Says("your note: <b>Hold</b> the ford &%1"));
    EXPECT_THAT(recap(), Says("Guards: when called"));
    player.press("Space");
    EXPECT_EQ(player.desk().game().cursor(), 4);
    EXPECT_THROW(recap(), std::runtime_error);

    player.pickFromMenu("Where we were");
    EXPECT_THAT(recap(), Says("Where we were – Turn 2"));
    player.click("Hide");
    EXPECT_THROW(recap(), std::runtime_error);
}

TEST_F(ComingBack, AGameNotYetBegunHasNoSummary) {
    player.relaunch();
    EXPECT_THROW(recap(), std::runtime_error);
}

} // namespace
} // namespace vedette::test
