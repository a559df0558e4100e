#include "core/packs/toml_tree.h"
#include "core/session/session.h"
#include "tests/support/checks.h"
#include "tests/support/test_game.h"

namespace vedette::test {
namespace {

QString minePlus(const QString& rest) {
    return "format = 1\nid = \"mine\"\n" + rest + '\n';
}

QString numberedLines(const QString& pattern, int count) {
    QString text;
    for (int i = 0; i < count; ++i)
        text += pattern.arg(i);
    return text;
}

TEST(PackParser, TwoLinesMakeAPack) {
    const PackPointer pack = testPack(minePlus({}));
    EXPECT_EQ(pack->title, "mine");
    EXPECT_EQ(pack->origin, Origin::Mine);
}

TEST(PackParser, AFaultGivesFileLineAndColumn) {
    const std::pair<const char*, const char*> faults[] = {
        {"titel = \"x\"", "test.toml:3:1: unknown key \"titel\"; did you mean \"title\"?"},
        {"title = [1]", "test.toml:3:9: \"title\" should be a text"},
        {"measure = \"ft\"", "test.toml:3:11: unknown measure \"ft\""},
        {"side = [{ id = \"é\", name = \"Полк\" }, { id = \"B\" }]", "test.toml:3:45: \"B\" is not an id"},
        {"[[side]]\nid = \"a\"\n[[side]]\nid = \"a\"", "test.toml:6:6: the id \"a\" is used twice"},
        {"[[side]]\nname = \"A\"", "test.toml:3:1: \"id\" is missing here"},
        {"[[option]]\nid = \"n\"\ndefault = 9\nmax = 3", "test.toml:5:11: n should be a whole number from 0 to 3"},
        {"requires = [\"napoleonik\"]", "test.toml:3:13: there is no pack \"napoleonik\"; did you mean"},
        {"title = My rules", "a text needs quotes round it"},
        {"title = “My rules”", "straight quotes"},
        {"```", "delete the lines of ```"},
        {"id = \"again\"", "test.toml:3:"},
    };
    for (const auto& [rest, fault] : faults)
        EXPECT_THAT(faultsOf(minePlus(rest)), Says(fault));
}

TEST(PackParser, NoBreakSpacesFromAWebPageAreSpacesExceptInTexts) {
    EXPECT_EQ(testPack(minePlus("\u00a0\u00a0title\u00a0=\u202f\"6\u00a0mm\""))->title, "6\u00a0mm");
}

TEST(PackParser, OneReadingListsEveryFaultInOrder) {
    const QStringList lines = faultsOf(minePlus("zeal = 1\nabout = {}\n[preset]\norder = -1")).split(u'\n');
    EXPECT_THAT(lines, testing::ElementsAre(Says(":3:1:"), Says(":4:9:"), Says(":6:9:")));
}

TEST(PackParser, ANewerFormatIsTheOnlyFault) {
    EXPECT_EQ(faultsOf("format = 2\nid = \"mine\"\nlasers = true\n"),
              "test.toml:1:10: this pack has format 2, from a newer Vedette; this one reads up to format 1");
    EXPECT_THAT(faultsOf("\n"), Says("a pack starts with the line: format = 1"));
}

TEST(PackParser, OptionsAreReadAsTyped) {
    const QString pack = minePlus(R"(option = [{ id = "rain" }, { id = "guns", default = 2, max = 5 },
        { id = "year", choices = [1942, { value = 1943, label = "Kursk" }] }])");
    EXPECT_EQ(testSession({pack}).rules->options, (Values{{"rain", 0}, {"guns", 2}, {"year", 1942}}));
    EXPECT_EQ(testSession({pack}, {{"Rain", "YES"}, {"guns", " 5"}, {"year", "kursk"}}).rules->options,
              (Values{{"rain", 1}, {"guns", 5}, {"year", 1943}}));
    EXPECT_THAT(refusalOf([&] { testSession({pack}, {{"year", "1944"}}); }), Says("the choices are: 1942, 1943"));
    EXPECT_THAT(refusalOf([&] { testSession({pack}, {{"gun", "1"}}); }), Says("did you mean \"guns\""));
}

TEST(PackLimits, Size) {
    const QString padding = minePlus("# " + QString(mostPackBytes - minePlus("# ").size(), u'x'));
    EXPECT_EQ(faultsOf(padding), "");
    EXPECT_THAT(faultsOf(padding + ' '), Says("limit of 2 MB"));
}

TEST(PackLimits, Nesting) {
    const QString longKey = QString("a.").repeated(900) + 'a';
    for (const QString& rest :
         {QString("a.").repeated(100'000) + "a = 1", '[' + QString("\"a\" . ").repeated(50) + "a]",
          "a = " + QString(100'000, u'['), "x = " + QString("{a=").repeated(40),
          "x = [" + ("{" + longKey + " = [\n").repeated(120) + QString("]}").repeated(120) + ']'})
        EXPECT_EQ(faultsOf(minePlus(rest)), "test.toml:3:1: keys and brackets nest deeper here than the limit of 32");
}

TEST(PackLimits, DotsAndBracketsInTextsAndCommentsAreNoNesting) {
    const QString noise = QString("[{.").repeated(2000);
    for (const QString form :
         {R"(about = "\"%1")", "about = '%1'", "about = \"\"\"\n\"%1\"\"\"\"", "about = '''\n'%1'''", "# it's %1"})
        EXPECT_EQ(faultsOf(minePlus(form.arg(noise))), "") << form.toStdString();
}

TEST(PackLimits, FaultsListed) {
    EXPECT_EQ(faultsOf(minePlus(numberedLines("key%1 = 1\n", 1000))).split(u'\n').size(), 200);
}

TEST(PackLimits, ListsAndKeys) {
    const auto sides = [](int count) { return minePlus(numberedLines("[[side]]\nid = \"s%1\"\n", count)); };
    EXPECT_EQ(faultsOf(sides(32)), "");
    EXPECT_EQ(faultsOf(sides(33)), "test.toml:67:1: \"side\" is past its limit of 32 here");
    EXPECT_THAT(faultsOf(minePlus(numberedLines("[[option]]\nid = \"o%1\"\n", 101))), Says("limit of 100"));
    EXPECT_THAT(faultsOf(minePlus("option = { id = \"o\", choices = [" + numberedLines("%1,", 201) + "] }")),
                Says("limit of 200"));
    EXPECT_THAT(faultsOf(minePlus("requires = [" + numberedLines("\"p%1\",", 50) + ']')), Says("limit of 49"));
    EXPECT_THAT(faultsOf(minePlus(numberedLines("key%1 = 1\n", 2000))), Says("limit of 2,000 keys"));
}

TEST(PackLimits, PacksInAGame) {
    QStringList packs;
    for (int i = 0; i < 51; ++i)
        packs << QString("format = 1\nid = \"p%1\"\n").arg(i);
    EXPECT_EQ(testSession(packs.mid(1)).rules->packs.size(), 50);
    EXPECT_THAT(refusalOf([&] { testSession(packs); }), Says("at most 50 packs"));
}

} // namespace
} // namespace vedette::test
