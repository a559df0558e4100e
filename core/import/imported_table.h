// A table or a deck as the importer understood it, before it is part of any pack. It may have gaps and overlaps.
#pragma once

#include "core/tables/range.h"

#include <QStringList>

namespace vedette {

namespace import_limits {
inline constexpr qint64 bytes = qint64{5} * 1024 * 1024;
inline constexpr int lines = 50'000;
inline constexpr int tables = 500;
inline constexpr int rows = 10'000;
inline constexpr int rowsInAll = 20'000;
inline constexpr int columns = 50;
inline constexpr int cellsInAll = 500'000;
inline constexpr int htmlDepth = 1'000;
} // namespace import_limits

struct ImportedRow {
    QList<RollRange> rolls; ///< in a table
    QStringList cells;      ///< one a column
    QString card;           ///< in a deck: "Black 2-7"
    int count = 1;          ///< in a deck: how many cards that is
    QString next;           ///< the title of the table that this result rolls on

    bool operator==(const ImportedRow&) const = default;
};

struct ImportedTable {
    QString title;
    QString dice; ///< of a table
    QString about;
    bool isDeck = false;
    bool once = false;        ///< each row is used only once
    bool picksColumn = false; ///< one column is read at a time
    QString forceOf;          ///< the side whose army it raises, if the player says so
    QStringList columns;
    QList<ImportedRow> rows;
    QStringList leftOut; ///< what stood among the rows but could not be read, each in a sentence
    QStringList notes;   ///< every guess, in a sentence

    void note(const QString& guess) {
        if (!notes.contains(guess))
            notes.append(guess);
    }
    bool operator==(const ImportedTable&) const = default;
};

} // namespace vedette
