#include "ui/desk/views.h"

#include <QWidget>

namespace vedette::ui {

QWidget* makeLogTab(Desk& desk) {
    return makeBattlePanel(desk);
}

} // namespace vedette::ui
