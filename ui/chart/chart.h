// The one widget that uses Qt Charts. It takes plain data, and shows every label as plain text.
#pragma once

#include <QColor>
#include <QStringList>
#include <QWidget>

namespace vedette::ui {

class ChartCanvas;
class Desk;

struct ChartSeries {
    QString name; ///< for the legend, which shows if there are several
    QList<double> values;
    QColor colour; ///< left invalid, the theme's

    bool operator==(const ChartSeries&) const = default;
};

struct ChartData {
    enum class Form { Bars, HorizontalBars, StackedBars, Lines };

    Form form = Form::Bars;
    QStringList categories; ///< one for each value of a series
    QList<ChartSeries> series;
    int marked = -1;      ///< the category drawn in the accent colour
    bool percent = false; ///< the values are chances, from 0 to 1
    bool valueAxis = true;

    bool operator==(const ChartData&) const = default;
};

class Chart : public QWidget {
public:
    explicit Chart(Desk& desk, QWidget* parent = nullptr);

    void plot(const ChartData& shown);
    const ChartData& plotted() const { return plotted_; }

private:
    ChartData plotted_;
    ChartCanvas* canvas_;
};

} // namespace vedette::ui
