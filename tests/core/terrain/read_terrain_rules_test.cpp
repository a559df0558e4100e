#include "tests/core/terrain/terrain_checks.h"

namespace vedette::test {

namespace {
QString terrainPack(const QString& row, const QString& more = {}) {
    return QString(R"(format = 1
id = "dunes"
title = "Dunes"
[[table]]
id = "ground"
title = "Ground"
dice = "d6"
rows = [{ roll = "1-6", text = "Something", %1 }]
[terrain]
table = "ground"
%2
)")
        .arg(row, more);
}
} // namespace

TEST(TerrainPack, AddsKindsToThePaletteAndToItsTables) {
    TestGame game(
        {terrainPack(R"(kind = "dune")",
                     R"(kind = [{ id = "dune", name = "Dune", symbol = "sand", size = "5 in", note = "slow" }])")});
    game.play("roll-terrain");
    const QList<Piece> dunes = piecesOfKind(game, "dune");
    ASSERT_EQ(dunes.size(), 24);
    EXPECT_EQ(dunes[0].symbol, MapSymbol::Sand);
    EXPECT_EQ(dunes[0].note, "slow");
}

TEST(TerrainPack, FaultsGiveTheirPlace) {
    EXPECT_THAT(faultsOf(terrainPack(R"(kind = "hil")")),
                testing::AllOf(Says("test.toml:8:"), Says("did you mean \"hill\"")));
    EXPECT_THAT(faultsOf(terrainPack(R"(knd = "hill")")), Says("did you mean \"kind\""));
    EXPECT_THAT(faultsOf(terrainPack(R"(kind = "river")")), Says("must give an area"));
    EXPECT_THAT(faultsOf(terrainPack(R"(kind = "hill", size = "3 m")")), Says("from 1 cm to 2 m"));
    EXPECT_THAT(faultsOf(terrainPack(R"(pieces = "nowhere")")), Says("there is no table \"nowhere\""));
    EXPECT_THAT(faultsOf(terrainPack(R"(pieces = "ground")")), Says("\"pieces\" means nothing here"));
    EXPECT_THAT(faultsOf(terrainPack(R"(kind = "hill")", R"(square = "1 in")")), Says("test.toml:11:"));
    EXPECT_THAT(faultsOf(terrainPack(R"(kind = "hill")", R"(line = [{ id = "river" }])")), Says("needs a \"table\""));
    EXPECT_THAT(faultsOf(terrainPack(R"(kind = "hill")",
                                     R"(kind = [{ id = "a", name = "A", symbol = "hill", colour = "red" }])")),
                Says("#rrggbb"));
}

} // namespace vedette::test
