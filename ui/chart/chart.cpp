#include "ui/chart/chart.h"

namespace vedette::ui {

Chart::Chart(Desk&, QWidget* parent) : QWidget(parent) {}

void Chart::plot(const ChartData& shown) {
    plotted_ = shown;
}

} // namespace vedette::ui
