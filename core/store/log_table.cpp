#include "core/store/log_table.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/store/database.h"

namespace vedette {

void LogTable::create(const Database& database) {
    database.run("CREATE TABLE log (number INTEGER PRIMARY KEY, json BLOB NOT NULL)");
}

void LogTable::write(const Database& database, int kept, const QList<LogEntry>& entries) {
    database.run("DELETE FROM log WHERE number > ?", {kept});
    for (const LogEntry& entry : entries)
        database.run("INSERT INTO log VALUES (?, ?)", {entry.number, printJson(toJson(entry))});
}

QList<LogEntry> LogTable::entries(int firstNumber, int count) const {
    const qint64 last = std::min<qint64>(qint64{firstNumber} + count - 1, size_);
    QSqlQuery rows = database_().run("SELECT number, json FROM log WHERE number BETWEEN ? AND ? ORDER BY number",
                                     {firstNumber, last});
    QList<LogEntry> found;
    while (Database::nextRow(rows)) {
        const QString place = Tr::tr("log entry %1").arg(rows.value(0).toInt());
        found << fromJson<LogEntry>(parseJson(rows.value(1).toByteArray(), place), {.key = place});
    }
    return found;
}

} // namespace vedette
