#include "ui/desk/views.h"

#include <QWidget>

namespace vedette::ui {

void addEditorCommands(Desk&) {}

} // namespace vedette::ui
