#include "core/store/session_format.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/store/database.h"
#include "core/store/log_table.h"

#include <QFile>
#include <QFileInfo>
#include <QRandomGenerator>
#include <QtEndian>

namespace vedette {
namespace {

constexpr qint32 applicationId = 0x56454454; // "VEDT"

constexpr quint32 mostUnpackedBytes = 128 * 1024 * 1024;

struct StoredStep {
    Action action;
    QList<Answer> answers;
    QList<Change> changes;

    static void fields(auto& self, auto&& field) {
        field("action", self.action);
        field("answers", self.answers);
        field("changes", self.changes);
    }
};

// A thing that is gone has no row; any other row may hold a null.
bool isGoneThing(const QString& key, const QJsonValue& json) {
    return json.isNull() && key.count(u'/') > 1;
}

void writeRows(const Database& database, const SessionRows& rows) {
    for (const auto& [key, json] : rows.asKeyValueRange()) {
        if (isGoneThing(key, json))
            database.change("DELETE FROM state WHERE key = ?", {key});
        else
            database.change("INSERT INTO state VALUES (?, ?) ON CONFLICT (key) DO UPDATE SET json = excluded.json",
                            {key, printJson(json)});
    }
}

int entriesThrough(const Database& database, int step) {
    if (step == 0)
        return 0;
    const QVariant entries = database.value("SELECT entries FROM step WHERE number = ?", {step});
    if (entries.isNull() || entries.toInt() < 0)
        throw Refusal(Tr::tr("step %1 is missing").arg(step));
    return entries.toInt();
}

qint64 freshRevision() {
    return static_cast<qint64>(QRandomGenerator::system()->generate64() >> 1);
}

[[noreturn]] void refuseSecondWriter() {
    throw DatabaseError(Tr::tr("another window or program has changed the file"));
}

void writeBookmark(const Database& database, const Bookmark& from, int cursor, qint64 revision) {
    if (database.change("UPDATE bookmark SET cursor = ?, revision = ? WHERE revision = ?",
                        {cursor, revision, from.revision}) != 1)
        refuseSecondWriter();
}

} // namespace

DamagedFile::DamagedFile(const QString& path, const QString& cause)
    : Refusal(Tr::tr("%1 is damaged, and was left as it is (%2)").arg(path, cause)) {}

void checkSessionHeader(const QString& path) {
    QFile file(path);
    if (QFileInfo(path).isDir())
        throw Refusal(Tr::tr("cannot open %1: it is a folder").arg(path));
    if (!file.open(QIODevice::ReadOnly))
        throw Refusal(Tr::tr("cannot open %1: %2").arg(path, file.errorString()));
    constexpr qint64 headerSize = 100;
    constexpr int versionOffset = 60;
    constexpr int applicationOffset = 68;
    const QByteArray header = file.read(headerSize);
    if (file.error() != QFileDevice::NoError)
        throw Refusal(Tr::tr("cannot open %1: %2").arg(path, file.errorString()));
    if (header.isEmpty())
        throw DamagedFile(path, Tr::tr("it is empty"));
    if (header.size() < headerSize || !header.startsWith("SQLite format 3") ||
        qFromBigEndian<qint32>(header.constData() + applicationOffset) != applicationId)
        throw Refusal(Tr::tr("%1 is not a Vedette game").arg(path));
    if (const auto version = qFromBigEndian<qint32>(header.constData() + versionOffset); version > sessionFormat) {
        throw Refusal(Tr::tr("%1 was saved by a newer Vedette, in format %2; this one reads up to format %3")
                          .arg(path, QString::number(version), QString::number(sessionFormat)));
    } else if (version < 1) {
        throw DamagedFile(path, Tr::tr("it has no format number"));
    }
}

void createSessionTables(const Database& database, const Session& session) {
    database.run(QString("PRAGMA application_id = %1").arg(applicationId));
    database.run(QString("PRAGMA user_version = %1").arg(sessionFormat));
    database.run("CREATE TABLE bookmark (cursor INTEGER NOT NULL, revision INTEGER NOT NULL)");
    database.run("CREATE TABLE state (key TEXT PRIMARY KEY, json BLOB NOT NULL)");
    database.run("CREATE TABLE step (number INTEGER PRIMARY KEY, entries INTEGER NOT NULL, packed BLOB NOT NULL)");
    LogTable::create(database);
    database.run("INSERT INTO bookmark VALUES (0, ?)", {freshRevision()});
    writeRows(database, rowsOf(session));
}

Bookmark readBookmark(const Database& database) {
    // A view or a trigger in a stranger's file could run for ever.
    if (database.value("SELECT count(*) FROM sqlite_master WHERE type NOT IN ('table', 'index')").toInt() > 0)
        throw Refusal(Tr::tr("it holds more than tables"));
    QSqlQuery row = database.run("SELECT cursor, revision, (SELECT max(number) FROM step) FROM bookmark");
    if (!Database::nextRow(row))
        throw Refusal(Tr::tr("its bookmark is missing"));
    const int cursor = row.value(0).toInt();
    const Bookmark bookmark{cursor, row.value(2).toInt(), entriesThrough(database, cursor), row.value(1).toLongLong()};
    if (database.value("SELECT max(number) FROM log").toInt() != entriesThrough(database, bookmark.stepCount))
        throw Refusal(Tr::tr("the end of its log is missing"));
    return bookmark;
}

void checkRevision(const Database& database, const Bookmark& bookmark) {
    if (database.value("SELECT revision FROM bookmark").toLongLong() != bookmark.revision)
        refuseSecondWriter();
}

Session readSession(const Database& database) {
    SessionRows rows;
    QSqlQuery state = database.run("SELECT key, json FROM state");
    while (Database::nextRow(state)) {
        const QString key = state.value(0).toString();
        rows.insert(key, parseJson(state.value(1).toByteArray(), key));
    }
    for (const QString key : {"rules/packs", "armies/units", "battle/turn"}) {
        if (!rows.contains(key))
            throw Refusal(Tr::tr("%1 is missing").arg(key));
    }
    return withRows({}, rows);
}

StepRecord readStep(const Database& database, int number) {
    const QString place = Tr::tr("step %1").arg(number);
    const QByteArray packed = database.value("SELECT packed FROM step WHERE number = ?", {number}).toByteArray();
    if (packed.size() < 4 || qFromBigEndian<quint32>(packed.constData()) > mostUnpackedBytes)
        throw Refusal(Tr::tr("step %1 is missing").arg(number));
    const auto stored = fromJson<StoredStep>(parseJson(qUncompress(packed), place), {.key = place});

    const int before = entriesThrough(database, number - 1);
    LogTable log([held = &database]() -> const Database& { return *held; });
    log.setSize(entriesThrough(database, number));
    if (log.size() < before)
        throw Refusal(Tr::tr("the log of step %1 is missing").arg(number));
    return {stored.action, stored.answers, stored.changes, log.entries(before + 1, log.size() - before)};
}

SessionWrite stepWrite(int number, const StepRecord& record, const SessionRows& rows) {
    constexpr int quickest = 1;
    const QByteArray json = printJson(toJson(StoredStep{record.action, record.answers, record.changes}));
    if (json.size() > mostUnpackedBytes)
        throw Refusal(Tr::tr("this step is larger than the limit of 128 MB"));
    const QByteArray packed = qCompress(json, quickest);
    return [number, packed, rows, added = record.entries, revision = freshRevision()](const Database& database,
                                                                                      const Bookmark& from) {
        writeBookmark(database, from, number, revision);
        const int kept = entriesThrough(database, number - 1);
        const int entries = kept + static_cast<int>(added.size());
        database.change("DELETE FROM step WHERE number >= ?", {number});
        database.change("INSERT INTO step VALUES (?, ?, ?)", {number, entries, packed});
        LogTable::write(database, kept, added);
        writeRows(database, rows);
        return Bookmark{number, number, entries, revision};
    };
}

SessionWrite cursorWrite(int cursor, const SessionRows& rows) {
    return [cursor, rows, revision = freshRevision()](const Database& database, const Bookmark& from) {
        writeBookmark(database, from, cursor, revision);
        writeRows(database, rows);
        return Bookmark{cursor, from.stepCount, entriesThrough(database, cursor), revision};
    };
}

} // namespace vedette
