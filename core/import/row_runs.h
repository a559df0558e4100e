// Runs of plain lines that start with rolls, as blogs and PDFs give them: with blank lines between, results that wrap,
// and page numbers in the way.
#pragma once

#include "core/import/page_line.h"
#include "core/import/roll_label.h"

namespace vedette {

struct RunRow {
    qsizetype place = 0; ///< among the page's lines
    RollLabel label;
};

using RowRun = QList<RunRow>;

/// Where a line can be read in several ways, the one that suits its neighbours is taken. `loosely` also takes
/// sentences ("On a 5 it rains") and headings for rows.
QList<RowRun> runsOfRows(const PageLines& lines, bool loosely);

} // namespace vedette
