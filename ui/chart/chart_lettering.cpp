#include "ui/chart/chart_lettering.h"

#include "core/tables/expression_odds.h"

#include <QFontMetricsF>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace vedette::ui {
namespace {

/// The first of 1, 2, 5, 10, 20 and so on, or of their tenths, that is at least this.
double roundStep(double least) {
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5}) {
        if (factor * power >= least)
            return factor * power;
    }
    return 10 * power;
}

} // namespace

ChartLettering::ChartLettering(ChartData shown, const Theme& theme)
    : shown_(std::move(shown)), theme_(theme), font_(theme.font(11)) {
    bool whole = !shown_.percent;
    QList<double> stacks(shown_.categories.size());
    for (const ChartSeries& series : std::as_const(shown_.series)) {
        for (qsizetype i = 0; i < stacks.size(); ++i) {
            const double value = series.values.value(i);
            stacks[i] = value + (shown_.form == ChartData::Form::StackedBars ? stacks[i] : 0);
            lowest_ = std::min(lowest_, stacks[i]);
            highest_ = std::max(highest_, stacks[i]);
            whole = whole && value == std::floor(value);
        }
    }
    if (highest_ <= lowest_)
        highest_ = lowest_ + 1;
    constexpr double mostSteps = 4;
    tick_ = roundStep(std::max((highest_ - lowest_) / mostSteps, whole ? 1.0 : 0.0));
    if (shown_.valueAxis && !isSideways()) {
        lowest_ = std::floor(lowest_ / tick_) * tick_;
        highest_ = std::ceil(highest_ / tick_ - 1e-9) * tick_;
    }
}

QColor ChartLettering::colourOf(qsizetype series) const {
    if (const QColor given = shown_.series[series].colour; given.isValid())
        return given;
    const bool lines = shown_.form == ChartData::Form::Lines;
    return series == 0 && !lines ? theme_.bar : theme_.sideColour(lines ? series : series - 1);
}

QString ChartLettering::figure(double value) const {
    return shown_.percent ? percentOf(value) : QString::number(std::round(value * 100) / 100, 'g', 10);
}

double ChartLettering::heightOf(double value, const QRectF& plot) const {
    return plot.bottom() - (value - lowest_) / (highest_ - lowest_) * plot.height();
}

double ChartLettering::widestOf(const QStringList& texts) const {
    const QFontMetricsF metrics(font_);
    double widest = 0;
    for (const QString& text : texts)
        widest = std::max(widest, metrics.horizontalAdvance(text));
    return std::ceil(widest) + 1;
}

QList<double> ChartLettering::ticks() const {
    QList<double> values;
    for (int i = 0; shown_.valueAxis && !isSideways() && i <= std::lround((highest_ - lowest_) / tick_); ++i)
        values.append(lowest_ + i * tick_);
    return values;
}

QRectF ChartLettering::plotArea(QSizeF size) const {
    const double line = QFontMetricsF(font_).height();
    const double gap = theme_.px(6);
    QRectF plot(QPointF(), size);
    plot.setTop(shown_.series.size() > 1 ? line + gap : 2);
    if (isSideways()) {
        plot.setLeft(std::min(widestOf(shown_.categories) + gap, size.width() * 0.45));
        plot.setRight(size.width() - widestOf({figure(highest_), "00.0%"}) - gap);
    } else {
        QStringList figures;
        for (const double value : ticks())
            figures.append(figure(value));
        if (!figures.isEmpty())
            plot.adjust(widestOf(figures) + gap, line / 2, 0, 0);
        plot.setBottom(size.height() - line - gap / 2);
    }
    return {plot.topLeft(), plot.size().expandedTo({1, 1})};
}

void ChartLettering::paintGrid(QPainter& painter, const QRectF& plot) const {
    for (const double value : shown_.categories.isEmpty() ? QList<double>() : ticks())
        painter.fillRect(QRectF(plot.left(), std::round(heightOf(value, plot)), plot.width(), 1), theme_.line);
}

void ChartLettering::paintWords(QPainter& painter, const QRectF& plot) const {
    if (shown_.categories.isEmpty())
        return;
    painter.setFont(font_);
    painter.setPen(theme_.muted);
    for (const double value : ticks()) {
        painter.drawText(QRectF(0, heightOf(value, plot) - 20, plot.left() - theme_.px(6), 40),
                         Qt::AlignRight | Qt::AlignVCenter, figure(value));
    }
    if (shown_.series.size() > 1)
        paintLegend(painter, plot);
    if (isSideways())
        paintCategoriesBeside(painter, plot);
    else
        paintCategoriesBelow(painter, plot);
}

void ChartLettering::paintLegend(QPainter& painter, const QRectF& plot) const {
    const QFontMetricsF metrics(font_);
    const double mark = theme_.px(9);
    double left = plot.left();
    for (qsizetype i = 0; i < shown_.series.size(); ++i) {
        const double room = (plot.right() - left) / static_cast<double>(shown_.series.size() - i) - 2.5 * mark;
        const QString name = metrics.elidedText(shown_.series[i].name, Qt::ElideRight, room);
        painter.fillRect(QRectF(left, (metrics.height() - mark) / 2, mark, mark), colourOf(i));
        painter.drawText(QPointF(left + 1.5 * mark, metrics.ascent()), name);
        left += metrics.horizontalAdvance(name) + 3 * mark;
    }
}

// Crowded numbers are thinned out to the round ones; a few long names are cut short.
void ChartLettering::paintCategoriesBelow(QPainter& painter, const QRectF& plot) const {
    constexpr qsizetype fewCategories = 8;
    const QFontMetricsF metrics(font_);
    const QStringList& categories = shown_.categories;
    const double pitch = plot.width() / static_cast<double>(categories.size());
    const double wanted = widestOf(categories) + theme_.px(4);
    const auto stride = static_cast<qsizetype>(
        categories.size() <= fewCategories ? 1 : roundStep(std::max(1.0, std::min(wanted, plot.width() / 4) / pitch)));
    const qsizetype first = (stride - categories.first().toLongLong() % stride) % stride;
    painter.fillRect(QRectF(plot.left(), std::round(heightOf(0, plot)), plot.width(), 1), theme_.muted);
    for (qsizetype i = first; i < categories.size(); i += stride) {
        const QString text = metrics.elidedText(categories[i], Qt::ElideRight, pitch * static_cast<double>(stride));
        const double width = metrics.horizontalAdvance(text);
        const double left = plot.left() + (static_cast<double>(i) + 0.5) * pitch - width / 2;
        if (left >= -1 && left + width <= plot.right() + 1)
            painter.drawText(QPointF(left, plot.bottom() + theme_.px(3) + metrics.ascent()), text);
    }
}

void ChartLettering::paintCategoriesBeside(QPainter& painter, const QRectF& plot) const {
    const QFontMetricsF metrics(font_);
    const double gap = theme_.px(6);
    const double pitch = plot.height() / static_cast<double>(shown_.categories.size());
    const double part = pitch * 0.8 / static_cast<double>(std::max<qsizetype>(1, shown_.series.size()));
    const double line = metrics.ascent();
    const auto drawAt = [&](double left, double middle, const QString& text) {
        painter.drawText(QPointF(left, middle + metrics.capHeight() / 2), text);
    };
    for (qsizetype i = 0; i < shown_.categories.size(); i += static_cast<qsizetype>(std::ceil(line / pitch))) {
        const double top = plot.top() + static_cast<double>(i) * pitch;
        const QString name = metrics.elidedText(shown_.categories[i], Qt::ElideRight, plot.left() - gap);
        painter.setPen(theme_.ink);
        drawAt(plot.left() - gap - metrics.horizontalAdvance(name), top + pitch / 2, name);
        painter.setPen(theme_.muted);
        for (qsizetype s = 0; s < shown_.series.size() && (part >= line || shown_.series.size() == 1); ++s) {
            const double value = shown_.series[s].values.value(i);
            const double end = plot.left() + (std::max(value, 0.0) - lowest_) / (highest_ - lowest_) * plot.width();
            drawAt(end + gap / 2, top + pitch * 0.1 + (static_cast<double>(s) + 0.5) * part, figure(value));
        }
    }
}

QString ChartLettering::describe(QPointF point, const QRectF& plot) const {
    const double share =
        isSideways() ? (point.y() - plot.top()) / plot.height() : (point.x() - plot.left()) / plot.width();
    if (share < 0 || share >= 1 || shown_.categories.isEmpty())
        return {};
    const auto category = static_cast<qsizetype>(share * static_cast<double>(shown_.categories.size()));
    QStringList figures;
    for (const ChartSeries& series : shown_.series) {
        const QString value = figure(series.values.value(category));
        figures.append(shown_.series.size() > 1 ? series.name + u' ' + value : value);
    }
    return shown_.categories[category] + ": " + figures.join(", ");
}

} // namespace vedette::ui
