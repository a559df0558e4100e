// Every format but JSON is first laid out as these lines, and tables are then found among them.
#pragma once

#include "core/import/imported_table.h"

namespace vedette {

/// Never blank.
struct PageLine {
    int number = 0;    ///< in the source
    QString text;      ///< without markup; a row's cells with two spaces between
    QStringList cells; ///< of a row of a grid; otherwise none
    bool afterBlank = false;
    bool heading = false;
    bool bullet = false;
    bool indented = false;
    bool opensGrid = false; ///< the markup says that a new grid starts here
    bool taken = false;     ///< by a table that has been found

    void setCells(const QStringList& row) {
        cells = row;
        text = row.join("  ").trimmed();
    }
};

using PageLines = QList<PageLine>;

/// A table's rows, with what is needed to find its title and dice in the lines around it.
struct FoundTable {
    ImportedTable table;
    qsizetype first = 0; ///< the places of its first and last lines
    qsizetype last = 0;
    QString rollHeading; ///< what stands over the rolls: "2d6", "Dice"
    QString variant;     ///< which of several columns of rolls it is
    bool fromGrid = false;
    bool mayBeProse = false; ///< nothing tells it from a numbered list of steps
};

} // namespace vedette
