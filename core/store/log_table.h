// The log's tables in a session file. Entries of steps past the cursor stay in them, for redo, but are not in the log.
// The rolls are kept apart, so that a search or a report never reads them.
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
    QList<LogEntry> story(int firstNumber, int count) const override;
    QList<LogStub> stubs(int firstNumber) const override;
    QList<int> find(const LogSearch& search, int firstNumber) const override;
    QList<DiceTally> diceTallies() const override;

private:
    qint64 lastOf(int firstNumber, int count) const;

    std::function<const Database&()> database_;
    int size_ = 0;
};

} // namespace vedette
