// The tables of a session file, and how a step is put in them. docs/formats.md describes the format.
#pragma once

#include "core/session/history.h"

namespace vedette {

class Database;

inline constexpr int sessionFormat = 1;

/// The file is Vedette's, but cannot be read whole. A backup may do instead.
class DamagedFile : public Refusal {
public:
    DamagedFile(const QString& path, const QString& cause);
};

/// Where a history stands.
struct Bookmark {
    int cursor = 0;
    int stepCount = 0;
    int entries = 0;     ///< in the log, up to the cursor
    qint64 revision = 0; ///< drawn afresh by every write: two files with the same one hold the same game
};

/// Refuses a file that is missing, foreign or from a newer version, from its first bytes and without touching it.
void checkSessionHeader(const QString& path);

void createSessionTables(const Database& database, const Session& session);
Bookmark readBookmark(const Database& database);
/// Throws DatabaseError unless the database still stands where it was left.
void checkRevision(const Database& database, const Bookmark& bookmark);
Session readSession(const Database& database);
StepRecord readStep(const Database& database, int number);

/// A write is made ready first, so that it can be tried on another database if the file fails. Run in a transaction,
/// it gives the new bookmark; it refuses if another writer has been there since `from`.
using SessionWrite = std::function<Bookmark(const Database&, const Bookmark& from)>;
SessionWrite stepWrite(int number, const StepRecord& record, const SessionRows& rows);
SessionWrite cursorWrite(int cursor, const SessionRows& rows);

} // namespace vedette
