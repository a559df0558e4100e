// The log's table in a session file. Entries of steps past the cursor stay in it, for redo, but are not in the log.
#pragma once

#include "core/session/log_book.h"

#include <functional>

namespace vedette {

class Database;

class LogTable final : public LogBook {
public:
    /// The game can move to another database, so it is asked for each time.
    explicit LogTable(std::function<const Database&()> database) : database_(std::move(database)) {}

    static void create(const Database& database);
    /// Within the caller's transaction: drops every entry after the first `kept`, and adds these.
    static void write(const Database& database, int kept, const QList<LogEntry>& entries);

    /// Called after every write and every move of the cursor.
    void setSize(int size) { size_ = size; }
    int size() const override { return size_; }
    QList<LogEntry> entries(int firstNumber, int count) const override;

private:
    std::function<const Database&()> database_;
    int size_ = 0;
};

} // namespace vedette
