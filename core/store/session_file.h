// A game's history in one SQLite file, with one transaction a step.
//
// A writer holds a lock file beside it. If a write fails, the file keeps the step before; the history then either
// refuses the step, or moves into memory and goes on there, with `trouble()` saying why, until `saveAs`. A game in
// play moves there too when it finds that its file cannot be read, or is no longer as it left it.
#pragma once

#include "core/session/history.h"
#include "core/store/log_table.h"
#include "core/store/session_format.h"

#include <memory>

class QLockFile;

namespace vedette {

/// Another writer has the file, or left a lock that cannot be told from a live one.
class LockedFile : public Refusal {
public:
    using Refusal::Refusal;
};

class SessionFile final : public History {
public:
    enum class Access {
        Read,
        Write, ///< a step that cannot be saved is refused
        Play,  ///< a step that cannot be saved is kept in memory
    };

    /// Never overwrites a file.
    static std::unique_ptr<SessionFile> create(const QString& path, const Session& session, Access access);
    /// `trouble` is why it has no file, if it should have had one.
    static std::unique_ptr<SessionFile> inMemory(const Session& session, const QString& trouble = {});
    /// Throws DamagedFile, LockedFile or another Refusal, and leaves the file untouched.
    static std::unique_ptr<SessionFile> open(const QString& path, Access access);
    /// For "open anyway". If the other writer is alive after all, whichever writes second finds that out.
    static void breakLock(const QString& path);
    /// Of the game that is or was at that path; empty if none of its backups can be opened.
    static QString newestSoundBackup(const QString& path);
    ~SessionFile() override;

    Session load() const override { return opening_; }
    int cursor() const override { return bookmark_.cursor; }
    int stepCount() const override { return bookmark_.stepCount; }
    StepRecord step(int number) const override;
    const LogBook& log() const override { return log_; }

    void write(int number, const StepRecord& record, const SessionRows& rows) override;
    void moveCursor(int cursor, const SessionRows& rows) override;

    QString path() const override { return path_; }
    QString trouble() const override { return trouble_; }
    void saveAs(const QString& path) override;
    void backUp() override;

private:
    explicit SessionFile(Access access);

    void readFrom(const QString& path);
    void moveTo(const QString& path, bool replace);
    void writeCopy(const QString& path, bool replace) const;
    void commit(const SessionWrite& write);
    bool canMoveIntoMemory() const;
    void moveIntoMemory(const QString& why) const;
    const Database& soundDatabase() const;
    void noticeLostFile();
    void adoptBackup(const QString& backup);

    Access access_;
    QString path_;
    mutable QString trouble_;
    std::unique_ptr<QLockFile> lock_;
    mutable std::unique_ptr<Database> database_;
    LogTable log_;
    Bookmark bookmark_;
    Session opening_;

    // Between them, these two hold every step even if the file can no longer be read.
    QString backup_;
    QList<SessionWrite> writesSinceBackup_;
};

} // namespace vedette
