// A roll table: dice, and rows by their total.
#pragma once

#include "core/base/origin.h"
#include "core/chance/chance.h"
#include "core/dice/phrase.h"
#include "core/tables/range.h"

namespace vedette {

struct TableRow {
    QList<RollRange> rolls;
    QList<Phrase> cells; ///< one a column; the first is the row's `text`
    Values values;       ///< `value`, and whatever other numbers or words the pack gives the row
    Origin origin = Origin::Published;

    QString text() const { return cells.value(0).source(); }
};

struct Table {
    QString id;
    QString title;
    Expression dice;
    QStringList columns;
    QList<TableRow> rows;
    Origin origin = Origin::Published;
};

/// What a caller says of one roll on a table, or one check.
struct RollContext {
    QString key;
    QString words; ///< left empty, the title
    Names names;
    SideId side;
};

struct RowRolled {
    int row = 0;
    Rolled rolled;
};

/// The question that rolls on a table, for a batch; its totals are sorted by row. The table must outlive it.
RollQuestion tableQuestion(const Table& table, const RollContext& context);
/// A total beyond either end counts as that end's row.
int rowForTotal(const Table& table, const Value& total);
/// The row alone: no dice in its text are rolled, and no other table.
RowRolled rollRow(const Table& table, const RollContext& context, Chance& chance);

} // namespace vedette
