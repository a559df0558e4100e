#include "ui/desk/views.h"

#include <QWidget>

namespace vedette::ui {

QWidget* makeBattlePanel(Desk&) {
    return new QWidget;
}

} // namespace vedette::ui
