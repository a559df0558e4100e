// The application's style sheet, for one theme.
#pragma once

#include <QString>

namespace vedette::ui {

struct Theme;

QString styleSheetFor(const Theme& theme);

} // namespace vedette::ui
