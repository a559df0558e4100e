#include "ui/desk/views.h"

#include <QWidget>

namespace vedette::ui {

QWidget* makeCardsTab(Desk&) {
    return new QWidget;
}

} // namespace vedette::ui
