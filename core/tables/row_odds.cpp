#include "core/tables/row_odds.h"

#include "core/base/tr.h"
#include "core/tables/expression_odds.h"
#include "core/tables/row_finder.h"

#include <QSet>

#include <algorithm>
#include <numeric>

namespace vedette {
namespace {

class OddsLister {
public:
    OddsLister(const TableScope& scope, const ConsultationRequest& request, const Piles& piles)
        : scope_(scope), request_(request), piles_(piles) {}

    void list(const Rollable& source, const RollContext& context, const mpq_class& reached, int depth) {
        const QList<OddsLine> lines = source.table ? rowLines(source, context) : cardLines(source);
        for (OddsLine line : lines) {
            const TableRow& row = source.table ? source.table->rows[line.row] : source.deck->cards[line.row].face;
            line.details = cellsListed(source, row);
            line.text = line.details.isEmpty() ? QString() : line.details.takeFirst();
            line.chance *= reached;
            line.depth = depth;
            line.origin = row.origin;
            odds.lines.append(line);
            listFollowers(source, row, context.names, line);
        }
    }

    NestedOdds odds;

private:
    QStringList cellsListed(const Rollable& source, const TableRow& row) const {
        QStringList cells;
        for (const Phrase& cell : row.cells) {
            cells.append(cell.fillWith([&row](const Expression& expression) {
                const QString spelled = expression.toString();
                return row.values.value(spelled, spelled);
            }));
        }
        const qsizetype column = source.table && source.table->picksColumn ? columnWanted(*source.table, request_) : -1;
        if (column >= 0)
            return {cells.value(std::min(column, cells.size() - 1))};
        const QStringList& headings = source.table ? source.table->columns : source.deck->columns;
        for (qsizetype i = 1; i < std::min(cells.size(), headings.size()); ++i) {
            if (!cells[i].isEmpty() && !headings[i].isEmpty())
                cells[i].prepend(headings[i] + ": ");
        }
        cells.removeAll(QString());
        return cells;
    }

    void listFollowers(const Rollable& source, const TableRow& row, Names names, const OddsLine& line) {
        constexpr int deepestListed = 6;
        constexpr int mostFollowed = 100;
        QStringList ids = row.then;
        ids.removeDuplicates();
        ids.removeAll(source.id());
        if (ids.isEmpty())
            return;
        for (const auto& [name, expression] : row.sets) {
            // What follows would depend on a roll, and has no one list of odds.
            if (expression.hasDice() || expression.names().contains("total"))
                return;
            const Names known = source.table ? namesAssuming(names, source.table->assumed) : names;
            names = namesFrom({{name, expression.evaluate(namesFrom(row.values, known))}}, names);
        }
        for (const QString& id : std::as_const(ids)) {
            if (line.depth < deepestListed && ++followed_ <= mostFollowed)
                list(scope_.follow(id, source.pack), {.names = names}, line.chance, line.depth + 1);
        }
    }

    QList<OddsLine> rowLines(const Rollable& source, const RollContext& context) {
        const Table& table = *source.table;
        QList<bool> spent = rowsRuledOut(table, piles_.usedRows.value(source.key()), false);
        RowChances chances = rowChances(table, context, spent);
        if (std::ranges::all_of(chances.ofRow, [](const mpq_class& chance) { return chance == 0; }))
            chances = rowChances(table, context, spent.fill(false));
        odds.exact = odds.exact && chances.exact;
        QList<OddsLine> lines;
        for (int row = 0; row < table.rows.size(); ++row)
            lines.append({.roll = rangesInWords(table.rows[row].rolls),
                          .chance = chances.ofRow[row],
                          .row = row,
                          .spent = spent[row]});
        return lines;
    }

    QList<OddsLine> cardLines(const Rollable& source) const {
        DeckPiles piles = piles_.decks.value(source.key());
        QList<int> left = cardsLeft(*source.deck, piles);
        if (left.count(0) == left.size()) {
            clearForDraw(*source.deck, piles);
            left = cardsLeft(*source.deck, {.hand = piles.hand});
        }
        const int all = std::max(1, std::accumulate(left.begin(), left.end(), 0));
        QList<OddsLine> lines;
        for (int card = 0; card < left.size(); ++card)
            lines.append({.roll = u'×' + QString::number(left[card]),
                          .chance = mpq_class(left[card]) / all,
                          .row = card,
                          .spent = left[card] == 0});
        return lines;
    }

    const TableScope& scope_;
    const ConsultationRequest& request_;
    const Piles& piles_;
    int followed_ = 0;
};

} // namespace

RowChances rowChances(const Table& table, const RollContext& context, const QList<bool>& ruledOut) {
    const RowFinder finder(table, sumOf(modifiersOf(table, context)));
    const Odds totals = oddsOfExpression(table.dice, namesAssuming(context.names, table.assumed));
    RowChances chances{std::vector<mpq_class>(table.rows.size()), totals.isExact()};
    mpq_class open;
    for (const Odds::Outcome& outcome : totals.outcomes) {
        if (const int row = finder.rowFor(outcome.value); !ruledOut[row]) {
            chances.ofRow[row] += outcome.probability;
            open += outcome.probability;
        }
    }
    for (mpq_class& chance : chances.ofRow)
        chance /= open == 0 ? mpq_class(1) : open;
    return chances;
}

QList<bool> rowsRuledOut(const Table& table, const QStringList& usedRows, bool again) {
    const QSet<QString> used(usedRows.begin(), usedRows.end());
    QList<bool> ruledOut;
    for (const TableRow& row : table.rows)
        ruledOut.append((row.once && used.contains(rangesInWords(row.rolls))) ||
                        (again && row.then.contains(table.id)));
    return ruledOut;
}

NestedOdds nestedOdds(const TableScope& scope, const Rollable& top, const ConsultationRequest& request,
                      const Piles& piles) {
    OddsLister lister(scope, request, piles);
    lister.list(top, request.context, 1, 0);
    return lister.odds;
}

NestedOdds checkOdds(const Check& check, const RollContext& context) {
    const Number modifier = sumOf(modifiersOf(check, context));
    const Odds shown = oddsOfExpression(check.roll, namesAssuming(context.names, check.assumed));
    NestedOdds odds{.exact = shown.isExact()};
    QString lowest;
    for (const Odds::Outcome& outcome : shown.outcomes) {
        const Number total = outcome.value.number() + modifier;
        const QString verdict = totalPasses(check, context.names, total) ? Tr::tr("Passes") : Tr::tr("Fails");
        const QString text = check.passes ? verdict : Tr::tr("Total %1").arg(total.toString());
        if (odds.lines.isEmpty() || odds.lines.last().text != text) {
            lowest = total.toString();
            odds.lines.append({.roll = check.passes ? lowest : outcome.value.toString(),
                               .text = text,
                               .row = static_cast<int>(odds.lines.size()),
                               .origin = check.origin});
        } else {
            odds.lines.last().roll =
                (lowest.startsWith(u'-') ? Tr::tr("%1 to %2") : QString("%1-%2")).arg(lowest, total.toString());
        }
        odds.lines.last().chance += outcome.probability;
        odds.lines.last().highestShown = outcome.value.number();
    }
    return odds;
}

} // namespace vedette
