#include "core/import/cell_grid.h"

#include "core/import/dice_guess.h"

#include <QRegularExpression>

#include <algorithm>

namespace vedette {
namespace {

int stepsAlong(const QList<RollLabel>& labels) {
    int steps = 0;
    for (qsizetype i = 1; i < labels.size(); ++i)
        steps += comesNext(labels[i - 1], labels[i]) ? 1 : 0;
    return steps;
}

std::optional<int> wholeNumberIn(const QString& cell) {
    const auto label = rollLabelOf(cell);
    return label && label->isOneNumber() ? std::optional(label->least()) : std::nullopt;
}

void joinEnds(CellGrid& grid, qsizetype firstRow, qsizetype lows, qsizetype highs) {
    for (qsizetype row = 0; row < grid.rows.size(); ++row) {
        const QString low = grid.at(row, lows);
        const QString high = grid.at(row, highs);
        QStringList& cells = grid.rows[row].cells;
        cells.resize(std::max({cells.size(), lows + 1, highs + 1}));
        if (row >= firstRow && !high.isEmpty())
            cells[lows] = low.isEmpty() ? high + " or less" : low + " to " + high;
        else if (row + 1 == grid.rows.size() && !low.isEmpty())
            cells[lows] = low + u'+';
        cells.removeAt(highs);
    }
}

bool joinHeadedEnds(CellGrid& grid) {
    static const QRegularExpression low(
        R"((?i)^(?:roll[ _]?|range[ _]?)?(?:min(?:imum)?|from|low(?:est)?|start)(?:[ _]?roll)?$)");
    static const QRegularExpression high(
        R"((?i)^(?:roll[ _]?|range[ _]?)?(?:max(?:imum)?|to|high(?:est)?|end)(?:[ _]?roll)?$)");
    for (qsizetype row = 0; row < std::min<qsizetype>(grid.rows.size(), 5); ++row) {
        const QStringList& headings = grid.rows[row].cells;
        const qsizetype lows = headings.indexOf(low);
        const qsizetype highs = headings.indexOf(high);
        const auto rollsElsewhere = [](const QString& heading) {
            return isRollHeading(heading) && !heading.contains(low) && !heading.contains(high);
        };
        if (lows >= 0 && highs >= 0 && std::ranges::none_of(headings, rollsElsewhere)) {
            joinEnds(grid, row + 1, lows, highs);
            return true;
        }
    }
    return false;
}

bool hasBareEnds(const CellGrid& grid) {
    std::optional<int> before;
    bool ranged = false;
    for (qsizetype row = 0; row < grid.rows.size(); ++row) {
        const auto low = wholeNumberIn(grid.at(row, 0));
        const auto high = wholeNumberIn(grid.at(row, 1));
        if (!low || !high || *high < *low || (before && *low != *before + 1))
            return false;
        ranged = ranged || (*low < *high && row + 1 < grid.rows.size());
        before = high;
    }
    return ranged && grid.width() > 2;
}

void joinDigitDice(CellGrid& grid) {
    constexpr int results = 36;
    const qsizetype firstRow = grid.rows.size() - results;
    for (int i = 0; i < results; ++i) {
        const QString tens = grid.at(firstRow + i, 0);
        if (wholeNumberIn(grid.at(firstRow + i, 1)) != i % 6 + 1 ||
            (!tens.isEmpty() && wholeNumberIn(tens) != i / 6 + 1))
            return;
    }
    for (qsizetype row = 0; row < grid.rows.size(); ++row) {
        const qsizetype i = row - firstRow;
        if (i < -1)
            continue;
        QStringList& cells = grid.rows[row].cells;
        cells = QStringList{i < 0 ? QString("d66") : QString::number((i / 6 + 1) * 10 + i % 6 + 1)} + cells.mid(2);
    }
}

} // namespace

qsizetype CellGrid::width() const {
    qsizetype widest = 0;
    for (const Row& row : rows)
        widest = std::max(widest, row.cells.size());
    return widest;
}

QString CellGrid::at(qsizetype row, qsizetype column) const {
    return row >= 0 && row < rows.size() ? rows[row].cells.value(column) : QString();
}

CellGrid CellGrid::turned() const {
    CellGrid turned;
    for (qsizetype column = 0, columns = width(); column < columns; ++column) {
        turned.rows.append({{}, column == 0 ? rows.first().place : rows.last().place, rows.first().number});
        for (qsizetype row = 0; row < rows.size(); ++row)
            turned.rows.last().cells.append(at(row, column));
    }
    return turned;
}

bool CellGrid::isBanner(qsizetype row) const {
    QStringList texts = rows[row].cells;
    texts.removeAll(QString());
    return !texts.isEmpty() && texts.count(texts.first()) == texts.size() && !at(row, 0).isEmpty();
}

QStringList CellGrid::pick(qsizetype row, const QList<qsizetype>& columns) const {
    QStringList cells;
    for (const qsizetype column : columns)
        cells.append(at(row, column));
    return cells;
}

QList<qsizetype> CellGrid::columnsBesides(const QList<qsizetype>& left) const {
    QList<qsizetype> columns;
    for (qsizetype column = 0, count = width(); column < count; ++column) {
        if (!left.contains(column))
            columns.append(column);
    }
    return columns;
}

FoundTable CellGrid::emptyTable(qsizetype firstRow, const QList<qsizetype>& columns) const {
    FoundTable found{.first = rows.first().place, .last = rows.last().place, .fromGrid = true};
    if (firstRow > 0 && !isBanner(firstRow - 1))
        found.table.columns = pick(firstRow - 1, columns);
    for (qsizetype row = 0; row < firstRow && found.table.title.isEmpty(); ++row) {
        if (isBanner(row) && (row + 1 < firstRow || !isRollHeading(at(row, 0)) || at(row, 0).size() > 10))
            found.table.title = at(row, 0);
    }
    return found;
}

RollColumn::RollColumn(const CellGrid& grid, qsizetype place) : column(place) {
    QList<RollLabel> found;
    for (qsizetype row = 0; row < grid.rows.size(); ++row) {
        const QString cell = grid.at(row, column);
        labels.append(rollLabelOf(cell));
        if (!labels.last()) {
            others += !found.isEmpty() && cell.size() > 1 ? 1 : 0;
            continue;
        }
        firstRow = found.isEmpty() ? row : firstRow;
        ranged = ranged || !labels.last()->isOneNumber();
        found.append(*labels.last());
    }
    count = static_cast<int>(found.size());
    if (count == 0)
        return;
    heading = grid.at(firstRow - 1, column);
    heading = heading.isEmpty() ? grid.at(firstRow - 2, column) : heading;
    steps = stepsAlong(found);
    std::ranges::sort(found, {}, &RollLabel::least);
    steps = std::max(steps, stepsAlong(found));
    least = found.first().least();
    most = std::ranges::max(found, {}, &RollLabel::most).most();
}

bool RollColumn::isRolls() const {
    if (count == 0 || count < others)
        return false;
    const bool runsOn = steps > 0 && steps * 2 >= count - 1;
    if (isRollHeading(heading))
        return count > 1 || ranged;
    return count > 1 && ((runsOn && (ranged || least <= 3 || column == 0)) || (ranged && column == 0));
}

int RollColumn::score() const {
    const int named = !diceNamedIn(heading).isEmpty() ? 3 : isRollHeading(heading) ? 2 : 0;
    return isRolls() ? count + steps + (named + (ranged ? 1 : 0) + (column == 0 ? 1 : 0)) * (count + 1) / 2 : 0;
}

void joinRollColumns(CellGrid& grid) {
    if (joinHeadedEnds(grid))
        return;
    if (hasBareEnds(grid))
        joinEnds(grid, 0, 0, 1);
    else
        joinDigitDice(grid);
}

} // namespace vedette
