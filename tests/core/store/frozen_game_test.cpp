// tests/fixtures/game-1.vedette was saved in format 1. It is never saved again: every later version must open it.
#include "core/base/json.h"
#include "core/session/session_parts.h"
#include "core/store/database.h"
#include "tests/core/store/saved_game.h"
#include "tests/support/paths.h"

namespace vedette::test {
namespace {

/// The path of the first stored value that was not read back; empty if all were. Fields may have been added since.
QString firstLoss(const QJsonValue& stored, const QJsonValue& read, const QString& path) {
    QString loss;
    if (stored.isObject()) {
        for (const QString& key : stored.toObject().keys())
            loss = loss.isEmpty() ? firstLoss(stored[key], read[key], path + u'.' + key) : loss;
    } else if (stored.isArray() && stored.toArray().size() == read.toArray().size()) {
        for (qsizetype i = 0; i < stored.toArray().size(); ++i)
            loss = loss.isEmpty() ? firstLoss(stored[i], read[i], path + u'.' + QString::number(i)) : loss;
    } else if (stored != read) {
        loss = path;
    }
    return loss;
}

class FrozenGame : public testing::Test {
protected:
    FrozenGame() {
        writeFile(path, bytesOf(fixturePath("game-1.vedette")));
        game.open(SessionFile::open(path, Access::Write));
    }

    QTemporaryDir folder;
    QString path = folder.filePath("game.vedette");
    Game game;
};

TEST_F(FrozenGame, HasSomethingInEveryPart) {
    const Session& session = game.session();
    EXPECT_EQ(session.setup->title, "Полтава <b>&%1");
    EXPECT_EQ(session.setup->seed.value, 1815U);
    EXPECT_EQ(session.rules->provider(Role::Armies)->id, "eastern-front");
    EXPECT_EQ(session.armies->units[UnitId{1}].name, "1/18e Ligne");
    EXPECT_TRUE(session.armies->sides[SideId{3}].draft);
    EXPECT_EQ(session.terrain->width, Length::feet(4));
    EXPECT_EQ(session.terrain->pieces[PieceId{1}].symbol, MapSymbol::River);
    EXPECT_EQ(session.deal->position, 2);
    EXPECT_EQ(session.battle->clock->now, Moment::at(QDate(1862, 10, 8), 4 * 60));
    EXPECT_EQ(session.battle->arrivals[ArrivalId{2}].name, "Reserve");
    EXPECT_EQ(session.battle->effects.size(), 1);
    EXPECT_EQ(session.battle->orders.size(), 1);
    EXPECT_EQ(session.battle->awards[AwardId{1}].why, "Bridge");
    EXPECT_EQ(session.piles->decks["solo-aids/friction"].hand.size(), 1);
}

TEST_F(FrozenGame, LosesNoStoredValue) {
    const SessionRows read = rowsOf(game.session());
    const Database database(path, Database::Mode::Existing);
    QSqlQuery rows = database.run("SELECT key, json FROM state");
    while (Database::nextRow(rows)) {
        const QString key = rows.value(0).toString();
        EXPECT_EQ(firstLoss(parseJson(rows.value(1).toByteArray(), key), read.value(key, QJsonValue::Undefined), key),
                  "");
    }
}

TEST_F(FrozenGame, KeepsItsLogWithItsDice) {
    const QList<int> notes = game.log().find({.words = "rain at dawn"}, 1);
    ASSERT_EQ(notes.size(), 1);
    EXPECT_EQ(game.log().entries(notes.first(), 1).first().corrects, notes.first() - 1);
    const StepRecord commanders = game.history().step(5);
    EXPECT_EQ(commanders.action.name, "roll-commanders");
    EXPECT_EQ(commanders.answers.first().values, QList{6});
    EXPECT_EQ(commanders.entries.first().rolls.first(), commanders.answers.first());
    EXPECT_EQ(commanders.entries.first().source, AnswerSource::Typed);
    EXPECT_FALSE(game.log().diceTallies().isEmpty());
}

TEST_F(FrozenGame, UndoesToTheStartRedoesAndPlaysOn) {
    const Session left = game.session();
    while (game.canUndo())
        game.undo();
    EXPECT_TRUE(game.session().armies->units.isEmpty());
    while (game.canRedo())
        game.redo();
    EXPECT_EQ(game.latest().entries.first().text, "Undone");
    EXPECT_TRUE(game.session() == left);
    game.perform({"deal"});
    EXPECT_EQ(gameInFile(path), WholeGame(game));
}

} // namespace
} // namespace vedette::test
