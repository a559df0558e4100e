#include "ui/desk/views.h"

#include <QWidget>

namespace vedette::ui {

void addArrivalCommands(Desk&) {}

} // namespace vedette::ui
