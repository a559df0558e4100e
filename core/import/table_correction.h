// Correcting an imported table in its preview, as a grid of typed texts. A correction that is refused changes nothing.
#pragma once

#include "core/import/imported_table.h"

namespace vedette {

struct PreviewColumn {
    enum class Kind { Rolls, Card, Count, Result, Next };
    Kind kind = Kind::Result;
    QString heading;
    qsizetype place = 0; ///< of a result, among the table's columns
};

/// With `linkable`, there is a column for the table that each row rolls on, even if none does yet.
QList<PreviewColumn> previewColumns(const ImportedTable& table, bool linkable);
QString previewText(const ImportedRow& row, const PreviewColumn& column);

/// `titles` are those of the tables that a row may roll on.
void correctCell(ImportedRow& row, const PreviewColumn& column, const QString& typed, const QStringList& titles);
/// Rows that roll on it follow.
void retitleTable(QList<ImportedTable>& tables, qsizetype place, const QString& typed);
/// Its roll is the one after the row above.
void insertPreviewRow(ImportedTable& table, qsizetype place);
void removeResultColumn(ImportedTable& table, qsizetype place);

} // namespace vedette
