#include "core/store/backups.h"
#include "core/store/database.h"
#include "tests/core/store/saved_game.h"

#include <QSignalSpy>

namespace vedette::test {
namespace {

void runSql(const QString& path, const QString& sql) {
    Database(path, Database::Mode::Create).run(sql);
}

TEST_F(SavedGame, ReopensWhereItStoodAndStillUndoesAndRedoes) {
    const WholeGame furthest(game);
    game.undo();
    const WholeGame left(game);
    reopen(Access::Play);
    EXPECT_EQ(WholeGame(game), left);
    game.redo();
    EXPECT_EQ(WholeGame(game), furthest);
}

TEST_F(SavedGame, AtRestIsOneFile) {
    game.close();
    EXPECT_EQ(filesInFolder(), QStringList{"battle.vedette"});
}

TEST_F(SavedGame, ReadingChangesNothing) {
    game.close();
    const QByteArray before = bytesOf(path);
    game.open(SessionFile::open(path, Access::Read));
    EXPECT_THAT(refusalOf([&] { playOn(game); }), Says("read-only"));
    EXPECT_EQ(bytesOf(path), before);
}

TEST_F(SavedGame, TakesAnyName) {
    for (const QString name : {"Полтава 1709", "a?mode=ro#b", "100%25 <b>&%1", "it's \"mine\"", " "}) {
        const QString other = elsewhere.filePath(name + ".vedette");
        game.saveAs(other);
        playOn(game);
        EXPECT_EQ(gameInFile(other), WholeGame(game)) << name.toStdString();
    }
    game.close();
    EXPECT_EQ(QDir(elsewhere.path()).entryList(QDir::Files).size(), 5);
}

TEST_F(SavedGame, ANewGameNeverTakesAFilesPlace) {
    const QByteArray before = bytesOf(path);
    EXPECT_THAT(refusalOf([&] { SessionFile::create(path, smallCorps(), Access::Write); }), Says("exists already"));
    EXPECT_EQ(bytesOf(path), before);
}

TEST_F(SavedGame, SaveAsLeavesTheOldFileAsItStood) {
    const WholeGame before(game);
    game.saveAs(rescued);
    playOn(game);
    EXPECT_EQ(gameInFile(path), before);
    EXPECT_EQ(filesInFolder(), QStringList{"battle.vedette"});
}

TEST_F(SavedGame, SaveAsOntoItselfGoesOnSaving) {
    game.saveAs(path);
    playOn(game);
    EXPECT_EQ(gameInFile(path), WholeGame(game));
    EXPECT_THROW(SessionFile::open(path, Access::Write), LockedFile);
}

TEST_F(SavedGame, SaveAsToABadPlaceChangesNothing) {
    EXPECT_THAT(refusalOf([&] { game.saveAs(elsewhere.filePath("no/such.vedette")); }),
                AllOf(Says("no/such.vedette"), Says("the folder is missing")));
    EXPECT_THAT(refusalOf([&] { game.saveAs(elsewhere.path()); }), Says("it is a folder"));
    playOn(game);
    EXPECT_EQ(trouble(), "");
    EXPECT_EQ(gameInFile(path), WholeGame(game));
}

TEST_F(SavedGame, DeletedInMidGame) {
    const QSignalSpy told(&game, &Game::savingChanged);
    QFile::remove(path);
    playOn(game);
    EXPECT_EQ(trouble(), "the file was moved or deleted");
    EXPECT_EQ(told.size(), 1);
    expectRescue();
}

TEST_F(SavedGame, DeletedIsNoticedOnLeavingWithoutAnotherStep) {
    const QSignalSpy told(&game, &Game::savingChanged);
    QFile::remove(path);
    game.backUp();
    EXPECT_EQ(trouble(), "the file was moved or deleted");
    EXPECT_EQ(told.size(), 1);
}

TEST_F(SavedGame, MovedInMidGameStaysAsItWas) {
    const WholeGame before(game);
    QFile::rename(path, folder.filePath("moved.vedette"));
    game.undo();
    EXPECT_EQ(trouble(), "the file was moved or deleted");
    expectRescue();
    EXPECT_EQ(gameInFile(folder.filePath("moved.vedette")), before);
}

TEST_F(SavedGame, ItsFolderDeletedInMidGame) {
    folder.remove();
    playOn(game);
    EXPECT_NE(trouble(), "");
    expectRescue();
}

TEST_F(SavedGame, SaveAsPutsADeletedFileBack) {
    QFile::remove(path);
    playOn(game);
    game.saveAs(path);
    playOn(game);
    EXPECT_EQ(trouble(), "");
    EXPECT_EQ(gameInFile(path), WholeGame(game));
}

TEST_F(SavedGame, EmptiedInMidGameIsRebuiltFromItsBackup) {
    const WholeGame before(game);
    QFile::resize(path, 0);
    EXPECT_EQ(WholeGame(game), before);
    EXPECT_NE(trouble(), "");
    expectRescue();
}

TEST_F(SavedGame, AnotherGameCopiedOverItInMidGameIsNotWrittenTo) {
    Game other;
    other.open(SessionFile::create(elsewhere.filePath("other"), testSession({"skirmish"}), Access::Write));
    for (int step = 0; step < 5; ++step)
        other.perform({"next"});
    const QByteArray bytes = bytesOf(other.history().path());
    QFile inPlace(path);
    ASSERT_TRUE(inPlace.open(QIODevice::WriteOnly));
    inPlace.write(bytes);
    inPlace.close();
    expectRescue();
    EXPECT_EQ(bytesOf(path), bytes);
}

TEST_F(SavedGame, ASecondWriterIsRefusedButAReaderIsNot) {
    EXPECT_THROW(SessionFile::open(path, Access::Play), LockedFile);
    QFile::link(path, elsewhere.filePath("link.vedette"));
    EXPECT_THROW(SessionFile::open(elsewhere.filePath("link.vedette"), Access::Write), LockedFile);
    EXPECT_EQ(gameInFile(path), WholeGame(game));
}

TEST_F(SavedGame, SaveAsDoesNotReplaceAGameThatIsOpen) {
    const auto other = SessionFile::create(rescued, smallCorps(), Access::Write);
    EXPECT_THROW(game.saveAs(rescued), LockedFile);
    EXPECT_EQ(gameInFile(rescued).cursor, 0);
}

TEST_F(SavedGame, OfTwoWindowsTheSecondToWriteGoesOnInMemory) {
    const WholeGame furthest(game);
    game.undo();
    SessionFile::breakLock(path);
    Game second;
    second.open(SessionFile::open(path, Access::Play));
    second.perform({"set-title", {{"title", "The second window's"}}});

    game.redo();
    EXPECT_EQ(trouble(), "another window or program has changed the file");
    EXPECT_EQ(WholeGame(game), furthest);
    expectRescue();
    EXPECT_EQ(gameInFile(path), WholeGame(second));
}

TEST_F(SavedGame, SaveAsNeverCopiesAnotherWindowsSteps) {
    const WholeGame ours(game);
    SessionFile::breakLock(path);
    Game second;
    second.open(SessionFile::open(path, Access::Play));
    second.undo();
    game.saveAs(rescued);
    EXPECT_EQ(gameInFile(rescued), ours);
}

TEST_F(SavedGame, ALockThatNamesNobodyIsNoLock) {
    game.close();
    writeFile(path + ".lock", "");
    EXPECT_EQ(refusalOf([&] { reopen(Access::Write); }), "");
}

TEST_F(SavedGame, AnotherComputersLockHoldsUntilItIsBroken) {
    game.close();
    writeFile(path + ".lock", "1234\nvedette\nthe-other-laptop\n");
    EXPECT_THROW(reopen(Access::Write), LockedFile);
    SessionFile::breakLock(path);
    EXPECT_EQ(refusalOf([&] { reopen(Access::Write); }), "");
}

class SpoiltGame : public SavedGame {
protected:
    SpoiltGame() {
        game.backUp();
        game.close();
    }

    /// Whoever opens it is refused by its name, and nothing in the folder changes.
    void expectRefusal(const char* cause) {
        const QByteArray before = bytesOf(path);
        for (const Access access : {Access::Read, Access::Write, Access::Play})
            EXPECT_THAT(refusalOf([&] { reopen(access); }), AllOf(Says(path), Says(cause)));
        EXPECT_EQ(bytesOf(path), before);
        EXPECT_EQ(filesInFolder(), QStringList{"battle.vedette"});
    }
};

TEST_F(SpoiltGame, MissingIsNotCreated) {
    QFile::remove(path);
    EXPECT_THAT(refusalOf([&] { reopen(Access::Play); }), AllOf(Says(path), Says("No such file")));
    EXPECT_EQ(filesInFolder(), QStringList());
}

TEST_F(SpoiltGame, Empty) {
    writeFile(path, "");
    expectRefusal("it is empty");
}

TEST_F(SpoiltGame, AText) {
    writeFile(path, QByteArray("Dear Sir,\n").repeated(50));
    expectRefusal("is not a Vedette game");
}

TEST_F(SpoiltGame, AnotherProgramsDatabase) {
    QFile::remove(path);
    runSql(path, "CREATE TABLE recipes (name)");
    expectRefusal("is not a Vedette game");
}

TEST_F(SpoiltGame, FromANewerVersion) {
    runSql(path, "PRAGMA user_version = 2");
    expectRefusal("saved by a newer Vedette, in format 2");
}

TEST_F(SpoiltGame, CutShortAnywhere) {
    const QByteArray whole = bytesOf(path);
    for (qsizetype size = 100; size < whole.size(); size += 4001) {
        writeFile(path, whole.left(size));
        expectRefusal("is damaged");
    }
    writeFile(path, whole.chopped(1));
    expectRefusal("is damaged");
}

TEST_F(SpoiltGame, APageOfNoiseAnywhereIsRefusedOrDoesNoHarm) {
    constexpr qsizetype page = 4096;
    const WholeGame sound = gameInFile(path);
    const QByteArray whole = bytesOf(path);
    for (qsizetype start = page; start < whole.size(); start += page) {
        writeFile(path, QByteArray(whole).replace(start, page, QByteArray(page, '\x55')));
        const QString refusal = refusalOf([&] { EXPECT_EQ(gameInFile(path), sound) << start; });
        EXPECT_THAT(refusal, testing::AnyOf(QString(), Says("is damaged"))) << start;
    }
}

TEST_F(SpoiltGame, RowsThatAreWrongAreNamed) {
    const QByteArray whole = bytesOf(path);
    const std::pair<const char*, const char*> faults[] = {
        {"DELETE FROM state WHERE key = 'armies/units/3'", "armies/units: number 3 is missing"},
        {"DELETE FROM state WHERE key = 'rules/packs'", "rules/packs is missing"},
        {"UPDATE state SET json = '{\"id\":\"x\"}' WHERE key = 'armies/units/3'", "armies/units/3.id"},
        {"UPDATE state SET json = '{' WHERE key = 'battle/turn'", "battle/turn is not valid JSON"},
        {"UPDATE state SET json = '[\"id =\"]' WHERE key = 'rules/packs'", "the game's pack 1:1:"},
        {"UPDATE state SET json = '{\"id\":1,\"side\":1,\"parent\":2}' WHERE key = 'armies/commands/1'",
         "is its own superior"},
        {"UPDATE state SET json = '{\"id\":3,\"side\":9}' WHERE key = 'armies/units/3'",
         "a side is number 9, which is missing"},
        {"UPDATE state SET json = '0' WHERE key = 'terrain/width'", "a side of the table should be from"},
        {"UPDATE state SET json = '2147483647' WHERE key = 'battle/turn'", "battle/turn should be from"},
        {"UPDATE state SET json = '99' WHERE key = 'deal/position'", "deal/position should be from"},
        {"UPDATE bookmark SET cursor = 99", "step 99 is missing"},
        {"UPDATE bookmark SET cursor = -1", "step -1 is missing"},
        {"UPDATE step SET packed = x'ffffffff00'", "step 4 is missing"},
        {"UPDATE step SET entries = 2000000000", "its log"},
        {"UPDATE step SET entries = 2000000000 WHERE number = 3", "step 4"},
        {"DELETE FROM bookmark", "its bookmark is missing"},
        {"DROP TABLE step", "no such table"},
        {"CREATE VIEW endless AS SELECT 1", "it holds more than tables"},
    };
    for (const auto& [sql, cause] : faults) {
        writeFile(path, whole);
        runSql(path, sql);
        expectRefusal(cause);
    }
}

TEST_F(SpoiltGame, TheNewestBackupThatOpensIsOffered) {
    const WholeGame older = gameInFile(path);
    reopen(Access::Play);
    playOn(game);
    game.backUp();
    const WholeGame newer(game);
    game.close();
    writeFile(path, "");
    EXPECT_EQ(gameInFile(SessionFile::newestSoundBackup(path)), newer);
    QFile::resize(backupsOf(path).first(), 5000);
    QFile::remove(path);
    EXPECT_EQ(gameInFile(SessionFile::newestSoundBackup(path)), older);
}

TEST_F(SavedGame, KeepsItsNewestFiveBackups) {
    for (int i = 0; i < 11; ++i) {
        playOn(game);
        game.backUp();
    }
    QList<int> cursors;
    for (const QString& backup : backupsOf(path))
        cursors << gameInFile(backup).cursor;
    EXPECT_EQ(cursors, (QList{15, 14, 13, 12, 11}));
}

TEST_F(SavedGame, OpeningItAgainAndAgainAddsNoBackup) {
    game.backUp();
    const QStringList before = backupsOf(path);
    reopen(Access::Play);
    game.backUp();
    EXPECT_EQ(backupsOf(path), before);
}

TEST_F(SavedGame, IsBackedUpUnderItsNewNameAfterSaveAs) {
    game.backUp();
    game.saveAs(elsewhere.filePath("battle.vedette"));
    game.backUp();
    ASSERT_EQ(backupsOf(game.history().path()).size(), 1);
    EXPECT_NE(backupsOf(game.history().path()), backupsOf(path));
}

TEST_F(SavedGame, StepsThatAreOnlyInMemoryAreBackedUpToo) {
    QFile::remove(path);
    playOn(game, 2);
    game.backUp();
    EXPECT_EQ(gameInFile(SessionFile::newestSoundBackup(path)), WholeGame(game));
}

} // namespace
} // namespace vedette::test
