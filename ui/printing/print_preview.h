// The one window for all that goes on paper: it shows the pages, and prints, exports or copies them.
#pragma once

#include "ui/paper/printout.h"

namespace vedette::ui {

class Desk;

/// Run again whenever the player changes the paper. A Refusal that it throws is shown in place of the pages.
using PrintoutMaker = std::function<Printout(const PaperChoice&)>;

/// Returns at once.
void previewPrintout(Desk& desk, const PrintoutMaker& make);

/// The paper that the player last chose, for an export that skips the preview.
PaperChoice usualPaper();

} // namespace vedette::ui
