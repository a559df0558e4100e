// How likely each row of a table is, as things stand.
#pragma once

#include "core/chance/odds.h"
#include "core/tables/consultation.h"

namespace vedette {

/// A row that is ruled out is rolled again, so the others share its chance.
struct RowChances {
    std::vector<mpq_class> ofRow; ///< all zero if every row that the dice can reach is ruled out
    bool exact = true;
};

RowChances rowChances(const Table& table, const RollContext& context, const QList<bool>& ruledOut);

/// The rows that are used up; and on a roll that the table made on itself, those that would do so again.
QList<bool> rowsRuledOut(const Table& table, const QStringList& usedRows, bool again);

/// A row or a card as the odds list it. Those that it leads to follow it, one level deeper.
struct OddsLine {
    QString roll;        ///< "2-5"; for a card, how many are left: "×4"
    QString text;        ///< with its dice still to roll: "lasts D3 turns"
    QStringList details; ///< the other columns, each after its heading
    mpq_class chance;
    int depth = 0;
    int row = 0;
    bool spent = false;
    Origin origin = Origin::Published;
    Number highestShown; ///< of a check's line: what its dice show at most
};

struct NestedOdds {
    QList<OddsLine> lines;
    bool exact = true;
};

/// Of a table or a deck. The chance of a deeper line is that of reaching it from the top, in one roll on its table.
NestedOdds nestedOdds(const TableScope& scope, const Rollable& top, const ConsultationRequest& request,
                      const Piles& piles);

/// The totals of a check, with neighbours that pass or fail alike on one line.
NestedOdds checkOdds(const Check& check, const RollContext& context);

} // namespace vedette
