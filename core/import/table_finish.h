// The last steps of an import, the same for every format.
#pragma once

#include "core/import/imported_table.h"

namespace vedette {

/// Gives every table a title of its own and even rows under named columns, and links results to the tables that they
/// roll on. Refuses tables past the limits.
void finishTables(QList<ImportedTable>& tables, const QString& name);

} // namespace vedette
