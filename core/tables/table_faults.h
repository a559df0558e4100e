// What can be wrong with tables that read well enough row by row: overlaps, gaps, and rolling on each other in a ring.
#pragma once

#include "core/dice/work_budget.h"
#include "core/tables/table_rules.h"

namespace vedette {

struct RowFault {
    int row = 0;
    QString message;
};

/// The budget is for finding which totals the dice can reach; past it, only gaps between rows are found.
QList<RowFault> overlapsAndGaps(const Table& table, WorkBudget& budget);

/// Ids of tables and decks, each of which rolls on the next; the last is the first again. Empty if there is no ring.
/// A table that names itself is none, as long as it has another row to give.
QStringList cycleAmong(const TableRules& rules);

} // namespace vedette
