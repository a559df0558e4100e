#include "core/tables/table_faults.h"

#include "core/base/tr.h"
#include "core/dice/syntax_odds.h"

#include <QHash>
#include <QSet>

#include <algorithm>
#include <limits>

namespace vedette {
namespace {

constexpr int farthestTotal = std::numeric_limits<int>::max();

struct CoveredSpan {
    int low = 0;
    int high = 0;
    int row = 0;

    auto operator<=>(const CoveredSpan&) const = default;
};

std::optional<Distribution> reachableTotals(const Table& table, WorkBudget& budget) {
    if (table.dice.syntax().hasNames)
        return std::nullopt;
    try {
        return oddsOfSyntax(table.dice.syntax(), {}, budget);
    } catch (const TooMuchWork&) {
        return std::nullopt;
    }
}

/// The part of a gap that the dice can fall into.
std::optional<RollRange> reachedPart(int low, int high, const Distribution& totals) {
    const auto floorOf = [](const Distribution::Outcome& outcome) { return outcome.value.toInt(); };
    const auto first = std::ranges::lower_bound(totals.outcomes, low, {}, floorOf);
    const auto last = std::ranges::upper_bound(totals.outcomes, high, {}, floorOf);
    return first < last ? std::optional(RollRange{floorOf(*first), floorOf(*(last - 1))}) : std::nullopt;
}

bool usesDigitDice(const Syntax& node) {
    return (node.pool && node.pool->digits > 1) || std::ranges::any_of(node.operands, usesDigitDice);
}

QHash<QString, QStringList> linksAmong(const TableRules& rules) {
    QHash<QString, QStringList> links;
    for (const Table& table : rules.tables) {
        QStringList& next = links[table.id];
        for (const TableRow& row : table.rows)
            next += row.then;
        if (std::ranges::any_of(table.rows, [&](const TableRow& row) { return !row.then.contains(table.id); }))
            next.removeAll(table.id);
    }
    for (const Deck& deck : rules.decks) {
        for (const Deck::Card& card : deck.cards)
            links[deck.id] += card.face.then;
        // A deck cannot draw on itself for ever, since each card is in hand by then.
        links[deck.id].removeAll(deck.id);
    }
    return links;
}

} // namespace

QList<RowFault> overlapsAndGaps(const Table& table, WorkBudget& budget) {
    std::vector<CoveredSpan> spans;
    for (int row = 0; row < table.rows.size(); ++row) {
        for (const RollRange& range : table.rows[row].rolls)
            spans.push_back({range.low.value_or(-farthestTotal), range.high.value_or(farthestTotal), row});
    }
    if (spans.empty())
        return {};
    std::ranges::sort(spans);
    const std::optional<Distribution> totals = reachableTotals(table, budget);
    QList<RowFault> faults;
    const auto noteGap = [&](int low, int high, int row) {
        const bool between = low > -farthestTotal && high < farthestTotal && !usesDigitDice(table.dice.syntax());
        const auto gap = totals    ? reachedPart(low, high, *totals)
                         : between ? std::optional(RollRange{low, high})
                                   : std::nullopt;
        if (gap)
            faults.append({row, Tr::tr("no row covers %1").arg(gap->toString())});
    };
    CoveredSpan reach = spans.front();
    noteGap(-farthestTotal, reach.low - 1, reach.row);
    for (size_t i = 1; i < spans.size(); ++i) {
        const CoveredSpan& span = spans[i];
        if (span.low <= reach.high) {
            const int high = std::min(span.high, reach.high);
            const RollRange both{span.low == -farthestTotal ? std::nullopt : std::optional(span.low),
                                 high == farthestTotal ? std::nullopt : std::optional(high)};
            faults.append({span.row, Tr::tr("rows %1 and %2 both cover %3")
                                         .arg(rangesInWords(table.rows[reach.row].rolls),
                                              rangesInWords(table.rows[span.row].rolls), both.toString())});
        } else if (span.low > reach.high + 1) {
            noteGap(reach.high + 1, span.low - 1, span.row);
        }
        reach = span.high > reach.high ? span : reach;
    }
    if (reach.high < farthestTotal)
        noteGap(reach.high + 1, farthestTotal, reach.row);
    return faults;
}

QStringList cycleAmong(const TableRules& rules) {
    QHash<QString, QStringList> unfollowed = linksAmong(rules);
    QStringList starts = unfollowed.keys();
    starts.sort();
    for (const QString& start : std::as_const(starts)) {
        QStringList path{start};
        QSet<QString> onPath{start};
        while (!path.isEmpty()) {
            QStringList& next = unfollowed[path.last()];
            if (next.isEmpty()) {
                onPath.remove(path.takeLast());
                continue;
            }
            path.append(next.takeFirst());
            if (onPath.contains(path.last()))
                return path.mid(path.indexOf(path.last()));
            onPath.insert(path.last());
        }
    }
    return {};
}

} // namespace vedette
