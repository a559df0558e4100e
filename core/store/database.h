// One connection to one SQLite database. Every failure throws, so nothing runs after the first error: on a full disk
// SQLite has rolled back already, and a later statement would commit half a step by itself.
#pragma once

#include "core/base/refusal.h"

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariantList>

#include <functional>
#include <unordered_map>

namespace vedette {

/// The message is the cause alone, in a player's words.
class DatabaseError : public Refusal {
public:
    using Refusal::Refusal;
};

/// What the file holds is at fault, and not the disk or another program.
class DatabaseDamage : public DatabaseError {
public:
    using DatabaseError::DatabaseError;
};

class Database {
public:
    enum class Mode { Existing, Create };

    /// In memory.
    Database();
    Database(const QString& path, Mode mode);
    Q_DISABLE_COPY_MOVE(Database)
    ~Database();

    QSqlQuery run(const QString& sql, const QVariantList& values = {}) const;
    /// For a statement that gives no rows and is run often, and so is prepared only once. Counts the rows changed.
    int change(const QString& sql, const QVariantList& values = {}) const;
    /// Moves to the next row, as QSqlQuery::next does, but throws on an error where that would say "no more".
    static bool nextRow(QSqlQuery& query);
    /// The first column of the first row; null if there is none.
    QVariant value(const QString& sql, const QVariantList& values = {}) const;

    /// All of the work or none. `begin` is the statement that opens the transaction.
    void transact(const std::function<void()>& work, const char* begin = "BEGIN IMMEDIATE") const;
    /// Copies every table, index and mark into this database, which is empty.
    void copyFrom(const Database& source) const;

private:
    void connect(const QString& name, const QString& options);
    void disconnect();

    QSqlQuery& runKept(const QString& sql, const QVariantList& values) const;

    QSqlDatabase connection_;
    mutable std::unordered_map<QString, QSqlQuery> prepared_;
};

} // namespace vedette
