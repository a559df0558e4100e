#include "core/import/grid_decks.h"

#include "core/base/refusal.h"
#include "core/base/tr.h"
#include "core/dice/dice_limits.h"
#include "core/import/card_label.h"
#include "core/import/dice_guess.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace vedette {
namespace {

struct CardColumn {
    qsizetype firstRow = -1;
    int cards = 0;
    int sure = 0;
    int withRanks = 0;
    int withSuits = 0;

    CardColumn(const CellGrid& grid, qsizetype column) {
        for (qsizetype row = 0; row < grid.rows.size(); ++row) {
            const auto label = cardLabelOf(grid.at(row, column));
            if (!label)
                continue;
            firstRow = firstRow < 0 ? row : firstRow;
            ++cards;
            sure += label->onlyNumbers ? 0 : 1;
            withRanks += label->ranks > 0 ? 1 : 0;
            withSuits += label->suits > 0 ? 1 : 0;
        }
        if (cards < 2 || qsizetype{cards} * 3 < (grid.rows.size() - firstRow) * 2)
            cards = sure = 0;
    }
};

std::optional<double> weightIn(QString cell) {
    bool valid = false;
    const double weight = cell.remove(u'%').remove(u'x').remove(u'×').replace(u',', u'.').toDouble(&valid);
    return valid && weight >= 0 && weight <= dice_limits::sides ? std::optional(weight) : std::nullopt;
}

/// The row of its first weight, or -1 if the column is not one of weights.
qsizetype firstWeightRow(const CellGrid& grid, qsizetype column) {
    static const QRegularExpression heading(
        R"((?i)^(?:weight(?:ing)?s?|chances?|probability|odds|frequency|percent(?:age)?|%|count|copies|qty|quantity|how many|number of cards)\b|^%$)");
    qsizetype first = grid.rows.size();
    double sum = 0;
    for (; first > 0 && weightIn(grid.at(first - 1, column)); --first)
        sum += *weightIn(grid.at(first - 1, column));
    const bool areShares = grid.at(first, column).endsWith(u'%') && std::abs(sum - 100) <= 2;
    const bool weighs = areShares || (first > 0 && grid.at(first - 1, column).contains(heading));
    return weighs && sum > 0 && first + 2 <= grid.rows.size() ? first : -1;
}

void addWeightedRows(ImportedTable& table, const CellGrid& grid, qsizetype firstRow, qsizetype column) {
    QList<double> weights;
    for (qsizetype row = firstRow; row < grid.rows.size(); ++row)
        weights.append(*weightIn(grid.at(row, column)));
    double scale = 1;
    const auto isWhole = [&](double weight) { return std::abs(weight * scale - std::round(weight * scale)) < 1e-6; };
    while (scale < 1000 && !std::ranges::all_of(weights, isWhole))
        scale *= 10;
    const QList<qsizetype> results = grid.columnsBesides({column});
    for (qsizetype i = 0; i < weights.size(); ++i) {
        const ImportedRow row{.cells = grid.pick(firstRow + i, results), .count = qRound(weights[i] * scale)};
        if (row.count > 0)
            table.rows.append(row);
        else
            table.note(Tr::tr("\"%1\" has no chance, and was left out.").arg(row.cells.value(0)));
    }
}

} // namespace

std::optional<FoundTable> deckOfPlayingCards(const CellGrid& grid, const RollColumn& rolls) {
    QList<CardColumn> columns;
    for (qsizetype column = 0, width = grid.width(); column < width; ++column)
        columns.append(CardColumn(grid, column));
    const auto best = std::ranges::max_element(columns, {}, &CardColumn::sure);
    if (best->sure == 0)
        return std::nullopt;
    QList<qsizetype> keys{best - columns.begin()};
    const auto other = std::ranges::find_if(columns, [&](const CardColumn& column) {
        return column.cards > 0 && ((best->withRanks == 0 && column.withRanks > 0 && column.sure > 0) ||
                                    (best->withSuits == 0 && column.withSuits > 0));
    });
    if (other != columns.end() && other != best)
        keys.insert(best->withRanks == 0 ? 0 : 1, other - columns.begin());
    const QList<qsizetype> results = grid.columnsBesides(keys);
    const qsizetype firstRow = std::min(columns[keys.first()].firstRow, columns[keys.last()].firstRow);
    const bool saysCards = grid.at(firstRow - 1, keys.first()).contains(u"card", Qt::CaseInsensitive);
    const bool rolled =
        rolls.isRolls() && (isRollHeading(rolls.heading) || (!keys.contains(rolls.column) && !saysCards));
    if (rolled || results.isEmpty())
        return std::nullopt;
    FoundTable found = grid.emptyTable(firstRow, results);
    found.table.isDeck = true;
    for (qsizetype row = firstRow; row < grid.rows.size(); ++row) {
        QStringList names = grid.pick(row, keys);
        names.removeAll(QString());
        if (names.isEmpty())
            found.table.leftOut.append(Tr::tr("line %1 names no card, and was left out").arg(grid.rows[row].number));
        else
            found.table.rows.append({.cells = grid.pick(row, results), .card = names.join(" of ")});
    }
    return found;
}

std::optional<FoundTable> tableOfCounts(const CellGrid& grid, const RollColumn& rolls) {
    const qsizetype width = grid.width();
    for (qsizetype column = 0; column < width && width > 1; ++column) {
        const qsizetype firstRow = firstWeightRow(grid, column);
        const bool rolledElsewhere = rolls.isRolls() && rolls.column != column &&
                                     (rolls.column == 0 || rolls.ranged || isRollHeading(rolls.heading));
        if (firstRow < 0 || rolledElsewhere)
            continue;
        FoundTable found = grid.emptyTable(firstRow, grid.columnsBesides({column}));
        addWeightedRows(found.table, grid, firstRow, column);
        if (found.table.rows.isEmpty())
            continue;
        found.table.isDeck =
            firstRow > 0 && grid.rows[firstRow - 1].cells.join(u' ').contains(u"card", Qt::CaseInsensitive);
        if (!found.table.isDeck)
            shareOutFaces(found.table);
        return found;
    }
    return std::nullopt;
}

void shareOutFaces(ImportedTable& table) {
    int sum = 0;
    for (ImportedRow& row : table.rows) {
        const int weight = std::exchange(row.count, 1);
        row.rolls = {{sum + 1, sum + weight}};
        sum += weight;
        if (sum > dice_limits::sides)
            throw Refusal(Tr::tr("the weights of a table add up to more than the limit of %1").arg(dice_limits::sides));
    }
    table.dice = sum == 66 || sum == 666 ? QString("d{1..%1}").arg(sum) : QString("d%1").arg(sum);
    table.note(sum == table.rows.size()
                   ? Tr::tr("The rows have no rolls; each was given the same chance, on a %1.").arg(table.dice)
                   : Tr::tr("The rows have weights, not rolls; they were shared out on a %1.").arg(table.dice));
}

} // namespace vedette
