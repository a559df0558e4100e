#include "core/base/files.h"
#include "tests/support/checks.h"
#include "tests/support/command_line.h"

#include <QJsonArray>

namespace vedette::test {
namespace {

TEST(CliUsage, HelpAndVersionWorkEverywhere) {
    const CommandLine cli;
    for (const QString command : {"", "roll", "odds", "check", "packs", "new", "do", "actions", "show", "export"}) {
        const QStringList words = command.isEmpty() ? QStringList() : QStringList{command};
        const Printed help = cli.run(words + QStringList{"--help"});
        EXPECT_EQ(help.status, 0);
        EXPECT_THAT(help.out, Says("vedette-cli " + command));
        EXPECT_TRUE(cli.run(words + QStringList{"--version"}).out.startsWith("vedette-cli 0."));
    }
}

TEST(CliUsage, WrongUsageIsTwoAndBadInputIsOne) {
    const CommandLine cli;
    for (const QStringList& words : QList<QStringList>{{},
                                                       {"rol"},
                                                       {"roll"},
                                                       {"roll", "d6", "--sed", "1"},
                                                       {"roll", "d6", "--seed"},
                                                       {"odds", "--pack", "napoleonic"},
                                                       {"new", "a"},
                                                       {"do", "a"},
                                                       {"export", "a"},
                                                       {"packs", "a"}}) {
        const Printed printed = cli.run(words);
        EXPECT_EQ(printed.status, 2) << words.join(' ').toStdString();
        EXPECT_EQ(printed.out, "");
    }
    EXPECT_THAT(cli.run({"rol"}).error, Says("did you mean \"roll\""));
    const Printed bad = cli.run({"roll", "2d6+*"});
    EXPECT_EQ(bad.status, 1);
    EXPECT_THAT(bad.error, Says("column 5"));
}

TEST(CliRoll, TakesRealDiceAndRefusesASurplus) {
    const CommandLine cli;
    EXPECT_EQ(cli.json({"roll", "2d6+1", "--dice", "4,3"})["total"].toString(), "8");
    EXPECT_EQ(cli.json({"roll", "d66", "--dice", "4,3"})["total"].toString(), "43");
    EXPECT_EQ(cli.json({"roll", "--dice", "4", "--", "-d6"})["total"].toString(), "-4");
    EXPECT_EQ(cli.run({"roll", "2d6", "--dice", "4,3,2"}).status, 1);
    EXPECT_EQ(cli.run({"roll", "2d6", "--dice", "7"}).status, 1);
    EXPECT_THAT(cli.run({"roll", "2d6", "--dice", "4,x"}).error, Says("\"x\" is not a face"));
}

TEST(CliRoll, OneSeedGivesOneRoll) {
    const CommandLine cli;
    EXPECT_EQ(cli.json({"roll", "20d20", "--seed", "7"}), cli.json({"roll", "20d20", "--seed", "7"}));
    EXPECT_NE(cli.json({"roll", "20d20", "--seed", "7"})["faces"], cli.json({"roll", "20d20", "--seed", "8"})["faces"]);
}

TEST(CliOdds, AreFractionsInLowestTerms) {
    const QJsonObject odds = CommandLine().json({"odds", "2d6"});
    EXPECT_TRUE(odds["exact"].toBool());
    EXPECT_EQ(odds["mean"].toString(), "7");
    ASSERT_EQ(odds["outcomes"].toArray().size(), 11);
    EXPECT_EQ(odds["outcomes"][5].toObject(), (QJsonObject{{"value", "7"}, {"p", "1/6"}}));
}

TEST(CliOdds, OfAPacksTable) {
    const CommandLine cli;
    const QJsonObject odds = cli.json({"odds", "--pack", "napoleonic", "--of", "attack-value"});
    QStringList chances;
    for (const auto& outcome : odds["outcomes"].toArray())
        chances << outcome.toObject()["p"].toString();
    EXPECT_THAT(chances, testing::UnorderedElementsAre("1/6", "2/3", "1/6"));
    EXPECT_THAT(cli.run({"odds", "--pack", "napoleonic", "--of", "atack-value"}).error, Says("\"attack-value\""));
    EXPECT_THAT(cli.run({"odds", "--pack", "napoleonic", "--of", "attack-value", "--set", "rain=1"}).error,
                Says("\"rain\""));
}

TEST(CliPacks, EveryShippedPackIsListedWithoutFaults) {
    const QJsonArray packs = CommandLine().json({"packs"})["packs"].toArray();
    ASSERT_FALSE(packs.isEmpty());
    for (const auto& pack : packs)
        EXPECT_TRUE(pack.toObject()["faults"].toArray().isEmpty()) << pack.toObject()["id"].toString().toStdString();
}

TEST(CliPacks, CheckGivesFileLineAndColumn) {
    const CommandLine cli;
    writeFile(cli.path("mine.toml"), "format = 1\nid = \"mine\"\ntitle = \"Mine\"\ncolour = 3\n");
    const Printed printed = cli.run({"check", "mine.toml", "--json"});
    EXPECT_EQ(printed.status, 1);
    EXPECT_THAT(printed.error, Says("mine.toml:4:"));
    EXPECT_EQ(printed.json()["faults"][0]["line"].toInt(), 4);
    EXPECT_EQ(cli.run({"check", "napoleonic"}).status, 0);
}

TEST(CliRoll, ReadsNoughtsAsRealDiceShowThem) {
    const CommandLine cli;
    EXPECT_EQ(cli.json({"roll", "d10", "--dice", "0"})["total"].toString(), "10");
    EXPECT_EQ(cli.json({"roll", "d%", "--dice", "00"})["total"].toString(), "100");
    EXPECT_EQ(cli.run({"roll", "d6", "--dice", "0"}).status, 1);
}

TEST(CliRoll, AHintGoesToStandardError) {
    const CommandLine cli;
    for (const char* command : {"roll", "odds"}) {
        const Printed printed = cli.run({command, "10d10 >= 8", "--json"});
        EXPECT_EQ(printed.status, 0);
        EXPECT_THAT(printed.error, Says("10d10 8+"));
        EXPECT_FALSE(printed.json().isEmpty());
        EXPECT_EQ(cli.run({command, "2d6"}).error, "");
    }
}

} // namespace
} // namespace vedette::test
