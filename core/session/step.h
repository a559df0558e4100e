// An action while it runs: a copy of the session to change, the door for luck, and the log entries so far. If the
// action refuses or lacks an answer, all of it is thrown away.
#pragma once

#include "core/base/log_entry.h"
#include "core/chance/chance.h"
#include "core/session/action.h"
#include "core/session/session.h"

namespace vedette {

class Step {
public:
    Step(Session start, const Arguments& given, Chance& door)
        : session(std::move(start)), arguments(given), chance(door) {}

    Session session;
    const Arguments& arguments;
    Chance& chance;

    const Rulebook& rules() const { return *session.rules; }

    /// Stamps the entry with the turn as it now stands.
    void log(LogEntry entry);
    void logAll(const QList<LogEntry>& entries);
    const QList<LogEntry>& entries() const { return entries_; }

private:
    QList<LogEntry> entries_;
};

} // namespace vedette
