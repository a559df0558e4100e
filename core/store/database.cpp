#include "core/store/database.h"

#include "core/base/tr.h"

#include <QFileInfo>
#include <QSqlError>
#include <QSqlRecord>
#include <QUrl>
#include <QUuid>

namespace vedette {
namespace {

DatabaseError databaseError(const QSqlError& error) {
    enum Code { Busy = 5, ReadOnly = 8, InputOutput = 10, Corrupt = 11, Full = 13, CannotOpen = 14, Foreign = 26 };
    constexpr int moved = 1032;
    const int code = error.nativeErrorCode().toInt();
    if (code == moved)
        return DatabaseError(Tr::tr("the file was moved or deleted"));
    switch (code % 256) {
    case Busy:
        return DatabaseError(Tr::tr("another program is using the file"));
    case ReadOnly:
        return DatabaseError(Tr::tr("the file or its folder is read-only"));
    case InputOutput:
        return DatabaseError(Tr::tr("the disk failed, is full or was unplugged"));
    case Corrupt:
    case Foreign:
        return DatabaseError(Tr::tr("the file is damaged"));
    case Full:
        return DatabaseError(Tr::tr("the disk is full"));
    case CannotOpen:
        return DatabaseError(Tr::tr("the folder is missing or read-only"));
    default:
        return DatabaseError(error.databaseText().isEmpty() ? error.text() : error.databaseText());
    }
}

void runPrepared(QSqlQuery& query, const QVariantList& values) {
    for (int i = 0; i < values.size(); ++i)
        query.bindValue(i, values[i]);
    if (!query.exec())
        throw databaseError(query.lastError());
}

QSqlQuery preparedQuery(const QSqlDatabase& connection, const QString& sql) {
    QSqlQuery query(connection);
    query.setForwardOnly(true);
    if (!query.prepare(sql))
        throw databaseError(query.lastError());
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
            throw databaseError(connection_.lastError());
        run("PRAGMA trusted_schema = OFF");
        run("PRAGMA synchronous = FULL");
    } catch (const DatabaseError&) {
        disconnect();
        throw;
    }
}

void Database::disconnect() {
    const QString name = connection_.connectionName();
    connection_ = {};
    QSqlDatabase::removeDatabase(name);
}

QSqlQuery Database::run(const QString& sql, const QVariantList& values) const {
    QSqlQuery query = preparedQuery(connection_, sql);
    runPrepared(query, values);
    return query;
}

bool Database::nextRow(QSqlQuery& query) {
    if (query.next())
        return true;
    if (query.lastError().isValid())
        throw databaseError(query.lastError());
    return false;
}

QVariant Database::value(const QString& sql, const QVariantList& values) const {
    QSqlQuery query = run(sql, values);
    return nextRow(query) ? query.value(0) : QVariant();
}

void Database::transact(const std::function<void()>& work, const char* begin) const {
    run(begin);
    try {
        work();
        // QSqlDatabase::commit would lose the error's code.
        run("COMMIT");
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
