// The tables among a page's plain lines: their rows, their heading, and the columns that only spaces set apart.
#pragma once

#include "core/import/page_line.h"

namespace vedette {

/// Marks their lines as taken. `loosely` is as for runsOfRows.
QList<FoundTable> tablesInPlainLines(PageLines& lines, bool loosely);

} // namespace vedette
