#include "ui/desk/views.h"

#include <QWidget>

namespace vedette::ui {

QWidget* makeTerrainTab(Desk&) {
    return new QWidget;
}

} // namespace vedette::ui
