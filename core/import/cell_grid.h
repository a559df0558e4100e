// A rectangle of cells from a page, and what can be told of its columns.
#pragma once

#include "core/import/page_line.h"
#include "core/import/roll_label.h"

namespace vedette {

struct CellGrid {
    struct Row {
        QStringList cells;
        qsizetype place = 0; ///< among the page's lines
        int number = 0;      ///< in the source
    };
    QList<Row> rows;

    qsizetype width() const;
    QString at(qsizetype row, qsizetype column) const;
    CellGrid turned() const;

    /// A table over these rows, as yet without any. Its columns are those given, named by the row above `firstRow`; a
    /// row that is one text across the whole grid is its title.
    FoundTable emptyTable(qsizetype firstRow, const QList<qsizetype>& columns) const;
    QStringList pick(qsizetype row, const QList<qsizetype>& columns) const;
    /// All the columns but these.
    QList<qsizetype> columnsBesides(const QList<qsizetype>& left) const;
    /// Whether it is one text, alone or repeated across the grid.
    bool isBanner(qsizetype row) const;
};

/// How well one column reads as rolls.
struct RollColumn {
    qsizetype column = 0;
    QList<std::optional<RollLabel>> labels; ///< one a row
    qsizetype firstRow = 0;
    int count = 0;  ///< of labels
    int others = 0; ///< cells below the first label that hold something else
    int steps = 0;  ///< labels that carry on from the one before
    int least = 0;
    int most = 0;
    bool ranged = false;
    QString heading;

    RollColumn(const CellGrid& grid, qsizetype place);

    bool isRolls() const;
    bool isUnbroken() const { return count >= 2 && steps >= count - 1; }
    int score() const;
};

/// Makes one column of rolls out of two: a lowest and a highest roll, or the two dice of a D66.
void joinRollColumns(CellGrid& grid);

} // namespace vedette
