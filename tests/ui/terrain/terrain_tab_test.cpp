#include "core/base/files.h"
#include "tests/support/pdf_reader.h"
#include "tests/support/test_home.h"
#include "tests/ui/terrain/map_player.h"
#include "ui/terrain/my_shelf.h"

#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QGuiApplication>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>

namespace vedette::test {

class TerrainTabInPlay : public testing::Test, protected MapPlayer {
protected:
    static PdfReader printed() { return PdfReader(readFile(TestHome::printedPath(), 1 << 26)); }
};

TEST_F(TerrainTabInPlay, OneKeyRollsTheTableFromAnyTabAndAnotherNorth) {
    press("Ctrl+5");
    press("T");
    ASSERT_FALSE(terrain().pieces.isEmpty());
    EXPECT_GT(find<QListWidget>("Fetch from the shelf")->count(), 0);
    const Collection<Piece> pieces = terrain().pieces;
    press("Shift+T");
    EXPECT_THAT(widget("compass")->accessibleName(), Says("North is the"));
    pickFromMenu("North is the left edge");
    EXPECT_EQ(terrain().north, TableEdge::Left);
    EXPECT_EQ(terrain().pieces, pieces);
}

TEST_F(TerrainTabInPlay, APieceShowsItsRollAndItsSquareIsRolledAgain) {
    press("T");
    const Piece piece = newest();
    clickAt(piece.at.toMillimetres());
    EXPECT_THAT(find<QLabel>("piece-details")->text(), Says(piece.roll));
    press("Q");
    EXPECT_EQ(terrain().pieces.find(piece.id), nullptr);
    EXPECT_THAT(nowBar(), Says(piece.source.section(u'/', 1) + ": "));
}

TEST_F(TerrainTabInPlay, ATableSizeIsRefusedWithTheLimitOrElseRemembered) {
    pickFromMenu("Another size");
    enter("0 x 4 ft");
    EXPECT_THAT(nowBar(), Says("30 cm"));
    press("Ctrl+A");
    enter("150 x 90 cm");
    EXPECT_EQ(terrain().width, Length::centimetres(150));
    press("Ctrl+N");
    click("Your own rules");
    ASSERT_TRUE(desk().game().isOpen());
    EXPECT_EQ(steps(), 0);
    EXPECT_EQ(terrain().depth, Length::centimetres(90));
    EXPECT_EQ(terrain().square, Length::centimetres(30));
}

TEST_F(TerrainTabInPlay, TheShelfIsListedOnceAndLimitsEveryRoll) {
    click("My shelf");
    find<QSpinBox>("How many woods")->setValue(2);
    find<QLineEdit>("Size of the woods")->setText("big");
    click("Save");
    EXPECT_THAT(find<QLabel>("shelf-fault")->text(), Says("Wood: \"big\" is not a length"));
    enter("20 cm");
    relaunch();
    EXPECT_EQ(ui::MyShelf::load().items, (QList<ShelfItem>{{"wood", 2, Length::centimetres(20)}}));
    press("T");
    EXPECT_THAT(terrain().pieces.list(), testing::Each(testing::Field(&Piece::kind, "wood")));
    EXPECT_THAT(terrain().pieces.size(), testing::AnyOf(1, 2));
    EXPECT_THAT(nowBar(), Says("the shelf ran short"));
}

TEST_F(TerrainTabInPlay, AShelfAsItWasFirstStoredIsStillRead) {
    QSettings().setValue(
        "terrain/shelf",
        R"({"in_use":true,"items":[{"count":2,"kind":"wood","size":2540},{"count":1,"kind":"oasis","size":0}]})");
    EXPECT_EQ(ui::MyShelf::load().argumentFor({}), "2 wood 254 mm");
    click("My shelf");
    click("Save");
    EXPECT_EQ(ui::MyShelf::load().items.size(), 2);
}

TEST(TerrainTabWithoutAGenerator, AsksWhatKindOfCountry) {
    MapPlayer player({"napoleonic"});
    player.press("T");
    EXPECT_THAT(player.nowBar(), Says("What kind of country?"));
    player.click("Wooded hills");
    EXPECT_FALSE(player.terrain().pieces.isEmpty());
    player.pickFromMenu("Farmland");
    player.pickFromMenu("Dense terrain");
    player.press("T");
    EXPECT_THAT(player.nowBar(), Says("Farmland, 6 × 4 ft, dense"));
    player.stamp("Pond", {900, 600});
    EXPECT_EQ(player.newest().kind, "pond");
}

TEST_F(TerrainTabInPlay, TwoKeysPrintTheSheet) {
    press("T");
    press("Ctrl+P");
    press("Return");
    EXPECT_THAT(nowBar(), Says("Printed to"));
    EXPECT_EQ(printed().pageCount(), 1);
    EXPECT_THAT(printed().text(), Says("Fetch from the shelf"));
}

TEST_F(TerrainTabInPlay, ThePreviewPrintsATemplateAndRemembersThePaper) {
    stamp("Hill", {500, 500});
    press("Ctrl+P");
    find<QComboBox>("Map")->setCurrentText("Full size: the selection");
    find<QComboBox>("Paper")->setCurrentText("A3");
    find<QComboBox>("Ink")->setCurrentText("Black and white");
    EXPECT_EQ(find<QLabel>("print-status")->text(), "2 pages");
    click("Print");
    EXPECT_TRUE(printed().page(2, 1).allGray());
    press("Ctrl+P");
    EXPECT_EQ(find<QComboBox>("Paper")->currentText(), "A3");
    EXPECT_EQ(find<QLabel>("print-status")->text(), "1 page");
}

TEST_F(TerrainTabInPlay, ThePreviewSaysWhyItHasNothingToPrint) {
    desk().perform({"set-table", {{"size", "10 x 10 m"}}});
    press("Ctrl+P");
    find<QComboBox>("Map")->setCurrentText("Full size, in tiles");
    EXPECT_THAT(widget("Pages")->accessibleDescription(), Says("400"));
    press("Return");
    EXPECT_FALSE(QFile::exists(TestHome::printedPath()));
}

TEST_F(TerrainTabInPlay, TheSheetIsExportedAndTheMapCopied) {
    const QTemporaryDir folder;
    press("T");
    press("Ctrl+E");
    press("Ctrl+A");
    enter(folder.filePath("sheet.png"));
    EXPECT_GT(QImage(folder.filePath("sheet.png")).width(), 2000);
    press("Ctrl+C");
    EXPECT_EQ(QGuiApplication::clipboard()->image().width(), 2000);
}

} // namespace vedette::test
