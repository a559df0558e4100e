#include "core/terrain/tiling.h"
#include "tests/core/terrain/terrain_checks.h"

namespace vedette::test {

TEST(TerrainSize, IsReadAsPeopleWriteIt) {
    for (const char* text :
         {"6 x 4 ft", "6x4", "6' × 4'", "6FT BY 4FT", " 72 x 48 ", "72\"x48\"", "6 ft x 4", "6*4 feet"})
        EXPECT_EQ(TableSize::parse(text, Measure::Inches).toString(), "6 × 4 ft") << text;
    for (const char* text : {"180x120cm", "1.8 x 1.2 m", "1,8m x 1,2m", "1800 x 1200 mm", "180 x 120"})
        EXPECT_EQ(TableSize::parse(text, Measure::Centimetres).toString(), "180 × 120 cm") << text;
    EXPECT_EQ(TableSize::parse("4'6\" x 3'", Measure::Inches).toString(), "4.5 × 3 ft");
    EXPECT_EQ(TableSize::parse("60 x 44 in", Measure::Centimetres).toString(), "60 × 44 in");
}

TEST(TerrainSize, IsRefusedWithTheLimit) {
    for (const char* text : {"0 x 4 ft", "-6 x 4 ft", "33 x 4 ft", "29 x 100 cm"})
        EXPECT_THAT(refusalOf([&] { TableSize::parse(text, Measure::Inches); }), Says("30 cm (1 ft) to 10 m")) << text;
    EXPECT_THAT(refusalOf([] { TableSize::parse("large", Measure::Inches); }), Says("6 x 4 ft"));
}

TEST(TerrainGrid, TakesThirtyCentimetresForAFoot) {
    TestGame game({"steppe"});
    game.play("set-table", {{"size", "180 x 120 cm"}});
    EXPECT_EQ(game.session().terrain->square, Length::centimetres(30));
    EXPECT_EQ(TableGrid(*game.session().terrain).dicedSquares().size(), 24);
}

TEST(TerrainGrid, DicesForAPartSquareOfAtLeastHalf) {
    const TableGrid grid(Terrain{Length::inches(54), Length::inches(41)});
    EXPECT_EQ(grid.dicedColumns(), 5);
    EXPECT_EQ(grid.dicedRows(), 3);
    EXPECT_EQ(grid.rows(), 4);
}

TEST(TerrainGrid, NamesSquaresBothWays) {
    const TableGrid grid(Terrain{Length::feet(30), Length::feet(4)});
    EXPECT_EQ((GridSquare{27, 3}.name()), "AB4");
    EXPECT_EQ(grid.squareNamed(" ab 4"), (GridSquare{27, 3}));
    EXPECT_THAT(refusalOf([&] { grid.squareNamed("A5"); }), Says("from A1 to AD4"));
}

TEST(TerrainGrid, StaysWithinTheLimitsWhateverAFileSays) {
    const TableGrid grid(Terrain{{2'000'000'000}, {-5}, {0}});
    EXPECT_EQ(grid.columns(), 50);
    EXPECT_EQ(grid.rows(), 2);
}

TEST(TerrainTiles, MeetExactlyAndOverlap) {
    const QRectF drawing(0, 0, 1828.8, 1219.2);
    const QList<PageTile> tiles = tilesOver(drawing, {271, 179}, 10);
    ASSERT_EQ(tiles.size(), 7 * 8);
    double area = 0;
    for (const PageTile& tile : tiles)
        area += tile.own.width() * tile.own.height();
    EXPECT_NEAR(area, drawing.width() * drawing.height(), 1e-3);
    EXPECT_DOUBLE_EQ(tiles[0].own.right(), tiles[1].own.left());
    EXPECT_DOUBLE_EQ(tiles[0].shown.right() - tiles[1].shown.left(), 10);
    EXPECT_DOUBLE_EQ(tiles[0].own.bottom(), tiles[7].own.top());
    EXPECT_THAT(refusalOf([] { tilesOver({0, 0, 9000, 9000}, {271, 179}, 10); }), Says("the limit is 400"));
}

} // namespace vedette::test
