// Delimited text, as spreadsheets save it and people type it: the one reader, and the one CSV writer.
#pragma once

#include <QByteArray>
#include <QList>
#include <QStringList>

namespace vedette {

struct SheetRow {
    int line = 0;      ///< where the row starts in the text, from 1
    QStringList cells; ///< trimmed, and without the empty ones at the end: read them with value()

    bool operator==(const SheetRow&) const = default;
};

struct Spreadsheet {
    QChar separator;      ///< null if no line has one, and then each row is one cell
    QList<SheetRow> rows; ///< without the blank ones, and without the columns at the left that no row uses
};

/// Reads what decodeText gave. The separator is the one given, or the one that a "sep=" line names, or else whichever
/// of tab ; | , splits the rows most evenly. A quote that does not enclose a whole cell is ordinary text, so nothing
/// is refused.
Spreadsheet readSpreadsheet(const QString& text, QChar separator = {});

/// UTF-8 with its mark, commas and CRLF. A cell that a spreadsheet would run as a formula gets an apostrophe before
/// it, which readSpreadsheet takes off again.
QByteArray writeCsv(const QList<QStringList>& rows);

} // namespace vedette
