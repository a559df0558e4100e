#include "core/store/session_file.h"

#include "core/base/tr.h"
#include "core/store/backups.h"
#include "core/store/database.h"

#include <QFileInfo>
#include <QLockFile>
#include <QScopeGuard>
#include <QTemporaryDir>

#include <filesystem>

namespace vedette {
namespace {

bool succeeds(const std::function<void()>& work) {
    try {
        work();
    } catch (const Refusal&) {
        return false;
    }
    return true;
}

// SQLite cannot tell these two apart.
QString unreadable() {
    return Tr::tr("the file is damaged, or its disk was unplugged");
}

QString realPath(const QString& path) {
    const QFileInfo file(path);
    return file.exists() ? file.canonicalFilePath() : file.absoluteFilePath();
}

QString journalOf(const QString& path) {
    return path + "-journal";
}

QString lockOf(const QString& path) {
    return realPath(path) + ".lock";
}

// Where no lock file can be made, no journal can either, so the first write says what is wrong.
std::unique_ptr<QLockFile> lockForWriting(const QString& path) {
    auto lock = std::make_unique<QLockFile>(lockOf(path));
    lock->setStaleLockTime(0);
    // A writer that died between making its lock and signing it left one that names nobody.
    if (!lock->tryLock(0) && !lock->getLockInfo(nullptr, nullptr, nullptr) && lock->removeStaleLockFile())
        lock->tryLock(0);
    if (lock->error() == QLockFile::LockFailedError)
        throw LockedFile(
            Tr::tr("%1 is open in another window or program; if it is not, delete %2").arg(path, lockOf(path)));
    return lock;
}

bool holdsRevision(const QString& backup, const Bookmark& bookmark) {
    return !backup.isEmpty() && succeeds([&] { checkRevision(Database(backup, Database::Mode::Existing), bookmark); });
}

bool isWritableInPlace(const QString& path) {
    return QFileInfo(path).isWritable() && QFileInfo(QFileInfo(path).absolutePath()).isWritable();
}

void checkPages(const Database& database) {
    if (database.value("PRAGMA quick_check(1)") != "ok")
        throw DatabaseDamage(Tr::tr("some of the file's pages are broken"));
}

// A file that is only busy, or on a failing disk, must not be called damaged.
[[noreturn]] void refuseToRead(const QString& path, const Refusal& cause) {
    if (dynamic_cast<const DatabaseError*>(&cause) && !dynamic_cast<const DatabaseDamage*>(&cause))
        throw Refusal(Tr::tr("cannot read %1: %2").arg(path, cause.message()));
    throw DamagedFile(path, cause.message());
}

} // namespace

SessionFile::SessionFile(Access access)
    : access_(access), log_([this]() -> const Database& { return soundDatabase(); }) {}

SessionFile::~SessionFile() = default;

std::unique_ptr<SessionFile> SessionFile::inMemory(const Session& session, const QString& trouble) {
    std::unique_ptr<SessionFile> file(new SessionFile(Access::Play));
    file->database_ = std::make_unique<Database>();
    file->database_->transact([&] { createSessionTables(*file->database_, session); });
    file->bookmark_ = readBookmark(*file->database_);
    file->opening_ = session;
    file->trouble_ = trouble;
    return file;
}

std::unique_ptr<SessionFile> SessionFile::create(const QString& path, const Session& session, Access access) {
    if (QFileInfo::exists(path) || QFileInfo(path).isSymLink())
        throw Refusal(Tr::tr("%1 exists already, and a new game never takes a file's place").arg(path));
    auto file = inMemory(session);
    file->access_ = access;
    file->moveTo(path, false);
    if (access == Access::Play)
        succeeds([&] { file->backUp(); });
    return file;
}

std::unique_ptr<SessionFile> SessionFile::open(const QString& path, Access access) {
    checkSessionHeader(path);
    std::unique_ptr<SessionFile> file(new SessionFile(access));
    file->path_ = realPath(path);
    if (access != Access::Read)
        file->lock_ = lockForWriting(path);

    const bool writable = isWritableInPlace(file->path_);
    const QString readOnly = Tr::tr("the file or its folder is read-only");
    if (access == Access::Write && !writable)
        throw Refusal(Tr::tr("cannot save %1: %2").arg(path, readOnly));
    try {
        if (!writable && QFileInfo::exists(journalOf(file->path_))) {
            // A crash left a journal, which can be rolled back only in a copy.
            const QTemporaryDir scratch;
            const QString copy = scratch.filePath("game");
            for (const QString ending : {"", "-journal"}) {
                QFile::copy(file->path_ + ending, copy + ending);
                QFile::setPermissions(copy + ending, QFile::ReadOwner | QFile::WriteOwner);
            }
            file->readFrom(copy);
            file->moveIntoMemory(readOnly);
        } else {
            file->readFrom(file->path_);
            if (access == Access::Play && !writable)
                file->moveIntoMemory(readOnly);
        }
    } catch (const Refusal& refusal) {
        refuseToRead(path, refusal);
    }
    if (access == Access::Play) {
        if (const QString newest = backupsOf(file->path_).value(0); holdsRevision(newest, file->bookmark_))
            file->adoptBackup(newest);
    }
    return file;
}

void SessionFile::breakLock(const QString& path) {
    QFile::remove(lockOf(path));
}

void SessionFile::readFrom(const QString& path) {
    database_ = std::make_unique<Database>(path, Database::Mode::Existing);
    if (access_ == Access::Read)
        database_->run("PRAGMA query_only = ON");
    database_->transact(
        [&] {
            bookmark_ = readBookmark(*database_);
            // In a larger file damage shows only when its page is read, so that opening stays quick.
            constexpr qint64 largestChecked = qint64{4} * 1024 * 1024;
            if (QFileInfo(path).size() <= largestChecked)
                checkPages(*database_);
            opening_ = readSession(*database_);
        },
        "BEGIN");
    log_.setSize(bookmark_.entries);
}

StepRecord SessionFile::step(int number) const {
    const Database& database = soundDatabase();
    try {
        return readStep(database, number);
    } catch (const Refusal& refusal) {
        refuseToRead(path_, refusal);
    }
}

void SessionFile::write(int number, const StepRecord& record, const SessionRows& rows) {
    commit(stepWrite(number, record, rows));
}

void SessionFile::moveCursor(int cursor, const SessionRows& rows) {
    commit(cursorWrite(cursor, rows));
}

void SessionFile::commit(const SessionWrite& write) {
    Bookmark next;
    const auto attempt = [&] { database_->transact([&] { next = write(*database_, bookmark_); }); };
    try {
        attempt();
    } catch (const DatabaseError& error) {
        if (!canMoveIntoMemory())
            throw Refusal(Tr::tr("cannot save %1: %2").arg(path_, error.message()));
        moveIntoMemory(error.message());
        attempt();
    }
    bookmark_ = next;
    log_.setSize(bookmark_.entries);
    if (!backup_.isEmpty())
        writesSinceBackup_ << write;
}

bool SessionFile::canMoveIntoMemory() const {
    return access_ == Access::Play && !path_.isEmpty() && trouble_.isEmpty();
}

void SessionFile::moveIntoMemory(const QString& why) const {
    std::unique_ptr<Database> memory;
    const auto fromFile = [&] {
        memory = std::make_unique<Database>();
        memory->copyFrom(*database_);
        checkRevision(*memory, bookmark_);
    };
    const auto fromBackup = [&] {
        memory = std::make_unique<Database>();
        memory->copyFrom(Database(backup_, Database::Mode::Existing));
        for (const SessionWrite& write : writesSinceBackup_)
            memory->transact([&] { write(*memory, readBookmark(*memory)); });
        checkRevision(*memory, bookmark_);
    };
    if (!succeeds(fromFile) && (backup_.isEmpty() || !succeeds(fromBackup)))
        throw Refusal(Tr::tr("cannot save %1: %2").arg(path_, why));
    database_ = std::move(memory);
    trouble_ = why;
}

// Redo must never take up a step that another writer has put in the place of ours.
const Database& SessionFile::soundDatabase() const {
    try {
        if (canMoveIntoMemory())
            checkRevision(*database_, bookmark_);
    } catch (const DatabaseDamage&) {
        moveIntoMemory(unreadable());
    } catch (const DatabaseError& error) {
        moveIntoMemory(error.message());
    }
    return *database_;
}

// A file that is deleted can still be read, so only a write or a look at the folder shows that it is gone.
void SessionFile::noticeLostFile() {
    if (canMoveIntoMemory() && !QFileInfo::exists(path_))
        moveIntoMemory(Tr::tr("the file was moved or deleted"));
    soundDatabase();
}

// The copy is finished and on the disk before it takes its name, so the name never holds half a game.
void SessionFile::writeCopy(const QString& path, bool replace) const {
    const auto refusal = [&](const QString& cause) { return Refusal(Tr::tr("cannot save %1: %2").arg(path, cause)); };
    if (QFileInfo(path).isDir())
        throw refusal(Tr::tr("it is a folder"));
    const QString draft = path + ".part";
    const auto removeDraft = [&] {
        QFile::remove(draft);
        QFile::remove(journalOf(draft));
    };
    removeDraft();
    const auto tidy = qScopeGuard(removeDraft);
    try {
        database_->run("VACUUM INTO ?", {draft});
        // An old SQLite does not sync that copy; any write to it does.
        const Database copy(draft, Database::Mode::Existing);
        copy.run(QString("PRAGMA user_version = %1").arg(sessionFormat));
    } catch (const DatabaseError& error) {
        throw refusal(error.message());
    }
    if (!replace && QFileInfo::exists(path))
        throw refusal(Tr::tr("it exists already"));
    // The journal of a game that crashed there would be played back into this one.
    QFile::remove(journalOf(path));
    std::error_code error;
    std::filesystem::rename(draft.toStdU16String(), path.toStdU16String(), error);
    if (error)
        throw refusal(QString::fromLocal8Bit(error.message().c_str()));
}

void SessionFile::moveTo(const QString& path, bool replace) {
    const QString target = realPath(path);
    const bool haveItsLock = target == path_ && lock_ && lock_->isLocked() && QFileInfo::exists(lockOf(target));
    if (target == path_ && !haveItsLock)
        lock_.reset();
    auto lock = haveItsLock ? nullptr : lockForWriting(target);
    writeCopy(target, replace);
    database_ = std::make_unique<Database>(target, Database::Mode::Existing);
    if (lock)
        lock_ = std::move(lock);
    path_ = target;
    trouble_.clear();
}

void SessionFile::saveAs(const QString& path) {
    noticeLostFile();
    try {
        moveTo(path, true);
    } catch (const Refusal&) {
        // The fault may be on the reading side, in a page that play had not needed.
        if (!canMoveIntoMemory() || succeeds([this] { checkPages(*database_); }))
            throw;
        moveIntoMemory(unreadable());
        moveTo(path, true);
    }
}

void SessionFile::backUp() {
    if (path_.isEmpty())
        return;
    noticeLostFile();
    // Opening a game five times over must not push out its older backups, nor cost a copy each time.
    QString copy = backupsOf(path_).value(0);
    if (!holdsRevision(copy, bookmark_)) {
        copy = nextBackupPath(path_);
        writeCopy(copy, true);
        pruneBackups(path_);
    }
    adoptBackup(copy);
}

void SessionFile::adoptBackup(const QString& backup) {
    backup_ = backup;
    writesSinceBackup_.clear();
}

QString SessionFile::newestSoundBackup(const QString& path) {
    for (const QString& backup : backupsOf(path)) {
        if (succeeds([&] { checkPages(*open(backup, Access::Read)->database_); }))
            return backup;
    }
    return {};
}

} // namespace vedette
