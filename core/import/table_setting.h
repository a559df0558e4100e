// What the lines around a table say of it: its title, and its dice or the size of its deck.
#pragma once

#include "core/import/page_line.h"

namespace vedette {

/// `from` is the first line after the table before. The title stays empty if the page offers none.
void readSetting(FoundTable& found, const PageLines& lines, qsizetype from);

} // namespace vedette
