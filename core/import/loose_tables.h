// Tables that hardly look like tables: lists without rolls, and rolls strung along a sentence.
#pragma once

#include "core/import/page_line.h"

namespace vedette {

/// Lists under a line that names a die with as many faces; `loosely`, any list. Marks their lines as taken.
QList<FoundTable> unnumberedLists(PageLines& lines, bool loosely);

/// The page with a new line wherever a row starts in the middle of one: "1-2: rain, 3-6: sun".
PageLines withRowsUnstrung(const PageLines& lines);

/// Markdown numbers a list by itself, so people type 1 on every line.
void renumberLazyLists(PageLines& lines);

} // namespace vedette
