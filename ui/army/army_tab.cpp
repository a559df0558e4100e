#include "ui/desk/views.h"

#include <QWidget>

namespace vedette::ui {

QWidget* makeArmyTab(Desk&) {
    return new QWidget;
}

} // namespace vedette::ui
