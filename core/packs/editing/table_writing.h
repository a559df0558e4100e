// Writing imported tables into a pack.
#pragma once

#include "core/import/imported_table.h"
#include "core/packs/pack_fault.h"

namespace vedette {

/// "Weather - Table One" gives "weather-table-one"; a number is added if that is taken.
QString idFromTitle(const QString& title, const QStringList& taken = {});

/// Only a head.
QString emptyPack(const QString& id, const QString& title);

struct PackWithTables {
    QString text;
    QStringList ids; ///< of the tables, in the order given
};

/// Adds the tables at the end of a pack, with their gaps and overlaps mended, and a force for each side that has any.
/// Refuses a pack that is not TOML.
PackWithTables withTables(const QString& pack, const QList<ImportedTable>& tables);

/// Refuses with the first of the faults that the text was found to have, naming its table instead of its line.
void refuseFaultyTables(const PackWithTables& pack, const QList<PackFault>& faults);

/// What writing it will do beyond what its notes say, each in a sentence.
QStringList notesOnWriting(const ImportedTable& table);

/// Whether every row starts with a count, as a list of units does.
bool mayListUnits(const ImportedTable& table);
/// Whether every row is like "2 x Pike, 1 x Gun".
bool plainlyListsUnits(const ImportedTable& table);
/// "North - Table One" gives "North".
QString sideInTitle(const QString& title);

} // namespace vedette
