#include "ui/desk/views.h"

#include <QWidget>

namespace vedette::ui {

QWidget* makeCommandersTab(Desk&) {
    return new QWidget;
}

} // namespace vedette::ui
