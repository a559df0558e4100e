// The words round a chart's plot. Qt Charts would take them for HTML, and turns crowded ones into "...", so they are
// laid out and drawn here.
#pragma once

#include "ui/chart/chart.h"
#include "ui/desk/theme.h"

#include <QRectF>

namespace vedette::ui {

class ChartLettering {
public:
    ChartLettering(ChartData shown, const Theme& theme);

    double lowest() const { return lowest_; }
    double highest() const { return highest_; }
    QColor colourOf(qsizetype series) const;
    /// Where the bars or lines go, in a widget of that size.
    QRectF plotArea(QSizeF size) const;

    void paintGrid(QPainter& painter, const QRectF& plot) const;
    void paintWords(QPainter& painter, const QRectF& plot) const;
    /// The category under that point, with its values; empty if there is none.
    QString describe(QPointF point, const QRectF& plot) const;

private:
    bool isSideways() const { return shown_.form == ChartData::Form::HorizontalBars; }
    QString figure(double value) const;
    double heightOf(double value, const QRectF& plot) const;
    double widestOf(const QStringList& texts) const;
    QList<double> ticks() const;
    void paintLegend(QPainter& painter, const QRectF& plot) const;
    void paintCategoriesBelow(QPainter& painter, const QRectF& plot) const;
    void paintCategoriesBeside(QPainter& painter, const QRectF& plot) const;

    ChartData shown_;
    Theme theme_;
    QFont font_;
    double lowest_ = 0;
    double highest_ = 0;
    double tick_ = 1;
};

} // namespace vedette::ui
