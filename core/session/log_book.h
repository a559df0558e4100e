// Reading the log, which stays in the file. It holds the entries of the steps up to the cursor, numbered from 1.
#pragma once

#include "core/base/log_entry.h"

namespace vedette {

class LogBook {
public:
    LogBook() = default;
    Q_DISABLE_COPY_MOVE(LogBook)
    virtual ~LogBook() = default;

    virtual int size() const = 0;
    virtual QList<LogEntry> entries(int firstNumber, int count) const = 0;
};

} // namespace vedette
