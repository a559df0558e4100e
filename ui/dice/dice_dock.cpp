#include "ui/desk/views.h"

#include <QWidget>

namespace vedette::ui {

QWidget* makeDiceDock(Desk&) {
    return new QWidget;
}

} // namespace vedette::ui
