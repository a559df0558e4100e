#include "core/store/database.h"

#include "core/base/tr.h"

#include <QFileInfo>
#include <QScopeGuard>
#include <QSqlError>
#include <QSqlRecord>
#include <QUrl>
#include <QUuid>

namespace vedette {
namespace {

[[noreturn]] void throwSqlError(const QSqlError& error) {
    enum Code { Busy = 5, ReadOnly = 8, InputOutput = 10, Corrupt = 11, Full = 13, CannotOpen = 14, Foreign = 26 };
    constexpr int moved = 1032;
    const int code = error.nativeErrorCode().toInt();
    if (code == moved)
        throw DatabaseError(Tr::tr("the file was moved or deleted"));
    switch (code % 256) {
    case Busy:
        throw DatabaseError(Tr::tr("another program is using the file"));
    case ReadOnly:
        throw DatabaseError(Tr::tr("the file or its folder is read-only"));
    case InputOutput:
        throw DatabaseError(Tr::tr("the disk failed, is full or was unplugged"));
    case Full:
        throw DatabaseError(Tr::tr("the disk is full"));
    case CannotOpen:
        throw DatabaseError(Tr::tr("the folder is missing, read-only or full"));
    case Corrupt:
    case Foreign:
        throw DatabaseDamage(Tr::tr("some of the file's pages are broken"));
    default:
        throw DatabaseDamage(error.databaseText().isEmpty() ? error.text() : error.databaseText());
    }
}

void runPrepared(QSqlQuery& query, const QVariantList& values) {
    for (int i = 0; i < values.size(); ++i)
        query.bindValue(i, values[i]);
    if (!query.exec())
        throwSqlError(query.lastError());
}

QSqlQuery preparedQuery(const QSqlDatabase& connection, const QString& sql) {
    QSqlQuery query(connection);
    query.setForwardOnly(true);
    if (!query.prepare(sql))
        throwSqlError(query.lastError());
    return query;
}

} // namespace

Database::Database() {
    connect(":memory:", {});
}

// Even a reader opens the file for writing, since after a crash the journal has to be rolled back.
Database::Database(const QString& path, Mode mode) {
    const QString address = QUrl::fromLocalFile(QFileInfo(path).absoluteFilePath()).toString(QUrl::FullyEncoded);
    connect(address + (mode == Mode::Create ? "?mode=rwc" : "?mode=rw"), "QSQLITE_OPEN_URI;QSQLITE_BUSY_TIMEOUT=3000");
}

Database::~Database() {
    disconnect();
}

void Database::connect(const QString& name, const QString& options) {
    if (!QSqlDatabase::isDriverAvailable("QSQLITE"))
        throw DatabaseError(Tr::tr("Qt's SQLite driver is not installed (on Debian: libqt6sql6-sqlite)"));
    connection_ = QSqlDatabase::addDatabase("QSQLITE", QUuid::createUuid().toString());
    connection_.setDatabaseName(name);
    connection_.setConnectOptions(options);
    try {
        if (!connection_.open())
            throwSqlError(connection_.lastError());
        run("PRAGMA trusted_schema = OFF");
        run("PRAGMA synchronous = FULL");
    } catch (const DatabaseError&) {
        disconnect();
        throw;
    }
}

void Database::disconnect() {
    const QString name = connection_.connectionName();
    prepared_.clear();
    connection_ = {};
    QSqlDatabase::removeDatabase(name);
}

QSqlQuery Database::run(const QString& sql, const QVariantList& values) const {
    QSqlQuery query = preparedQuery(connection_, sql);
    runPrepared(query, values);
    return query;
}

QSqlQuery& Database::runKept(const QString& sql, const QVariantList& values) const {
    auto kept = prepared_.find(sql);
    if (kept == prepared_.end())
        kept = prepared_.emplace(sql, preparedQuery(connection_, sql)).first;
    try {
        runPrepared(kept->second, values);
    } catch (const DatabaseError&) {
        prepared_.erase(kept);
        throw;
    }
    return kept->second;
}

int Database::change(const QString& sql, const QVariantList& values) const {
    return runKept(sql, values).numRowsAffected();
}

bool Database::nextRow(QSqlQuery& query) {
    if (query.next())
        return true;
    if (query.lastError().isValid())
        throwSqlError(query.lastError());
    return false;
}

QVariant Database::value(const QString& sql, const QVariantList& values) const {
    QSqlQuery& query = runKept(sql, values);
    // An unfinished query would hold its lock on the file.
    const auto finish = qScopeGuard([&] { query.finish(); });
    return nextRow(query) ? query.value(0) : QVariant();
}

void Database::transact(const std::function<void()>& work, const char* begin) const {
    change(begin);
    try {
        work();
        // QSqlDatabase::commit would lose the error's code.
        change("COMMIT");
    } catch (...) {
        // This fails, harmlessly, if SQLite has rolled back by itself.
        QSqlQuery(connection_).exec("ROLLBACK");
        throw;
    }
}

void Database::copyFrom(const Database& source) const {
    transact([&] {
        for (const QString mark : {"application_id", "user_version"})
            run(QString("PRAGMA %1 = %2").arg(mark).arg(source.value("PRAGMA " + mark).toInt()));
        QSqlQuery schema =
            source.run("SELECT sql, type, name FROM sqlite_master WHERE sql IS NOT NULL ORDER BY type DESC");
        while (nextRow(schema)) {
            run(schema.value(0).toString());
            if (schema.value(1) != "table")
                continue;
            const QString table = u'"' + schema.value(2).toString().replace("\"", "\"\"") + u'"';
            QSqlQuery rows = source.run("SELECT * FROM " + table);
            QVariantList values(rows.record().count());
            QSqlQuery insert = preparedQuery(connection_, "INSERT INTO " + table + " VALUES (?" +
                                                              QString(",?").repeated(values.size() - 1) + u')');
            while (nextRow(rows)) {
                for (int i = 0; i < values.size(); ++i)
                    values[i] = rows.value(i);
                runPrepared(insert, values);
            }
        }
    });
}

} // namespace vedette
