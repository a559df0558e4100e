// A game's steps and its cursor, as a Game needs them. The session file provides this.
#pragma once

#include "core/session/action.h"
#include "core/session/change.h"
#include "core/session/log_book.h"

namespace vedette {

struct StepRecord {
    Action action;
    QList<Answer> answers;
    QList<Change> changes;
    QList<LogEntry> entries;
};

/// Every write is all or nothing. One that fails is refused, and leaves the history as it was.
class History {
public:
    History() = default;
    Q_DISABLE_COPY_MOVE(History)
    virtual ~History() = default;

    /// The session as it stood when the history was opened.
    virtual Session load() const = 0;
    virtual int cursor() const = 0;
    virtual int stepCount() const = 0;
    /// From 1 to stepCount(). Its entries have their numbers.
    virtual StepRecord step(int number) const = 0;
    virtual const LogBook& log() const = 0;

    /// Makes this the last step and puts the cursor on it, dropping any from `number` on. `number` is the cursor's,
    /// to replace the latest step, or the next. `rows` are those that differ from the session at the cursor.
    virtual void write(int number, const StepRecord& record, const SessionRows& rows) = 0;
    virtual void moveCursor(int cursor, const SessionRows& rows) = 0;

    /// Empty for a game that is only in memory.
    virtual QString path() const = 0;
    /// Why steps no longer reach the disk; empty while they do.
    virtual QString trouble() const = 0;
    /// Copies every step to a new file, and goes on in that one.
    virtual void saveAs(const QString& path) = 0;
    /// Adds a copy to the rotating backups, unless nothing has changed since the last.
    virtual void backUp() = 0;
};

} // namespace vedette
