#include "core/import/table_finish.h"

#include "core/base/refusal.h"
#include "core/base/spelling.h"
#include "core/base/tr.h"
#include "core/tables/consultation.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace vedette {
namespace {

/// Foundry's table importer writes "Rope ### Good for climbing".
void splitDescriptions(ImportedTable& table) {
    const auto isDescribed = [](const ImportedRow& row) {
        return row.cells.size() == 1 && row.cells.first().contains(u" ### ");
    };
    if (table.columns.size() > 1 || std::ranges::none_of(table.rows, isDescribed))
        return;
    for (ImportedRow& row : table.rows) {
        if (isDescribed(row))
            row.cells = {row.cells.first().section(" ### ", 0, 0), row.cells.first().section(" ### ", 1)};
    }
    table.columns = {table.columns.value(0), Tr::tr("Description")};
}

void evenOutColumns(ImportedTable& table) {
    qsizetype width = std::max<qsizetype>(1, table.columns.size());
    for (const ImportedRow& row : std::as_const(table.rows))
        width = std::max(width, row.cells.size());
    if (width > import_limits::columns)
        throw Refusal(Tr::tr("a table has %1 columns: the limit is %2").arg(width).arg(import_limits::columns));
    table.columns.resize(width);
    for (ImportedRow& row : table.rows)
        row.cells.resize(width);
    for (qsizetype column = width - 1; column >= 0 && table.columns.size() > 1; --column) {
        static const QStringList fillers{"", "-", "–", "—", "=", ":"};
        const auto isEmpty = [&](const ImportedRow& row) { return fillers.contains(row.cells[column]); };
        if (!table.columns[column].isEmpty() || !std::ranges::all_of(table.rows, isEmpty))
            continue;
        table.columns.removeAt(column);
        for (ImportedRow& row : table.rows)
            row.cells.removeAt(column);
    }
}

void nameTableAndColumns(ImportedTable& table, const QString& name, QSet<QString>& titles) {
    static const QRegularExpression general(R"((?i)^(?:results?|outcomes?|effects?|text|description|name|value)?$)");
    if (table.title.isEmpty()) {
        const bool byColumn = table.columns.size() == 1 && !table.columns.first().contains(general);
        table.title = byColumn          ? table.columns.first()
                      : !name.isEmpty() ? name
                      : table.isDeck    ? Tr::tr("Deck")
                                        : Tr::tr("Table");
    }
    const QString plain = table.title;
    for (int copy = 2; titles.contains(table.title); ++copy)
        table.title = QString("%1 (%2)").arg(plain, QString::number(copy));
    titles.insert(table.title);
    for (qsizetype column = 0; column < table.columns.size(); ++column) {
        if (table.columns[column].isEmpty())
            table.columns[column] = column == 0 ? Tr::tr("Result") : Tr::tr("Result %1").arg(column + 1);
    }
}

QString keyOfTitle(QString title) {
    static const QRegularExpression kind(R"((?i)\b(?:the|table|chart)\b)");
    return folded(title.remove(kind));
}

void linkResults(ImportedTable& table, const QHash<QString, QString>& titleByKey) {
    static const QRegularExpression reference(
        R"((?i)\b(?:roll(?:\s+\w+){0,2}?\s+on|consult|go\s+to|see)\s+(?:(?:the\s+)?([\w' -]{2,50}?\s(?:table|chart))\b|(table\s+\w+)))");
    constexpr qsizetype mostNotes = 20;
    for (ImportedRow& row : table.rows) {
        const QRegularExpressionMatch match = reference.match(row.cells.first());
        const QString named = row.next.isEmpty() ? match.captured(1) + match.captured(2) : row.next;
        row.next = titleByKey.value(keyOfTitle(named));
        if (named.isEmpty())
            row.next = saysOnlyRollAgain(row.cells.first()) && table.rows.size() > 1 ? table.title : QString();
        if ((named.isEmpty() && row.next.isEmpty()) || table.notes.size() > mostNotes)
            continue;
        const QString rolls = table.isDeck ? row.card : rangesInWords(row.rolls);
        table.note(
            row.next.isEmpty()
                ? Tr::tr("Row %1 rolls on \"%2\", which is not in this text; it stays as words.").arg(rolls, named)
                : Tr::tr("Row %1 was taken to roll on \"%2\".").arg(rolls, row.next));
    }
}

} // namespace

void finishTables(QList<ImportedTable>& tables, const QString& name) {
    if (tables.size() > import_limits::tables)
        throw Refusal(Tr::tr("this text has too many tables: the limit is %1").arg(import_limits::tables));
    QSet<QString> titles;
    QHash<QString, QString> titleByKey;
    for (ImportedTable& table : tables) {
        if (table.rows.size() > import_limits::rows)
            throw Refusal(
                Tr::tr("a table has %1 rows: the limit is %2").arg(table.rows.size()).arg(import_limits::rows));
        splitDescriptions(table);
        evenOutColumns(table);
        nameTableAndColumns(table, name, titles);
        titleByKey.insert(keyOfTitle(table.title), table.title);
    }
    titleByKey.remove({});
    for (ImportedTable& table : tables)
        linkResults(table, titleByKey);
}

} // namespace vedette
