#include "ui/chart/chart.h"

#include "core/base/tr.h"
#include "ui/chart/chart_lettering.h"
#include "ui/desk/desk.h"

#include <QAreaSeries>
#include <QBarSeries>
#include <QBarSet>
#include <QChartView>
#include <QGraphicsLayout>
#include <QHelpEvent>
#include <QHorizontalBarSeries>
#include <QLineSeries>
#include <QStackedBarSeries>
#include <QToolTip>
#include <QVBoxLayout>
#include <QValueAxis>

namespace vedette::ui {

class ChartCanvas : public QChartView {
public:
    explicit ChartCanvas(const Theme& theme) : theme_(theme), lettering_({}, theme) {
        setRenderHint(QPainter::Antialiasing);
        setFrameShape(QFrame::NoFrame);
        setFocusPolicy(Qt::NoFocus);
        setViewportUpdateMode(QGraphicsView::FullViewportUpdate);
        setStyleSheet("background: transparent; border: none; padding: 0");
        chart()->legend()->hide();
        chart()->setBackgroundVisible(false);
        chart()->setMargins({});
        chart()->layout()->setContentsMargins(0, 0, 0, 0);
        for (QValueAxis* axis : {across_, upright_})
            axis->hide();
        chart()->addAxis(across_, Qt::AlignBottom);
        chart()->addAxis(upright_, Qt::AlignLeft);
    }

    void draw(const ChartData& shown, const Theme& theme) {
        shown_ = shown;
        theme_ = theme;
        lettering_ = ChartLettering(shown, theme);
        chart()->removeAllSeries();
        if (!shown.categories.isEmpty() && !shown.series.isEmpty()) {
            if (isCurved())
                addCurves();
            else
                addBars();
            (isSideways() ? upright_ : across_)->setRange(-0.5, static_cast<double>(shown.categories.size()) - 0.5);
            (isSideways() ? across_ : upright_)->setRange(lettering_.lowest(), lettering_.highest());
        }
        placePlot();
    }

    const Theme& theme() const { return theme_; }
    QSize sizeHint() const override { return {theme_.px(300), theme_.px(140)}; }
    QSize minimumSizeHint() const override { return {theme_.px(120), theme_.px(60)}; }

protected:
    void resizeEvent(QResizeEvent* event) override {
        QChartView::resizeEvent(event);
        placePlot();
    }

    void drawBackground(QPainter* painter, const QRectF&) override { lettering_.paintGrid(*painter, plot_); }

    void drawForeground(QPainter* painter, const QRectF&) override {
        if (isCurved() && shown_.marked >= 0 && shown_.marked < shown_.categories.size()) {
            const double middle =
                plot_.left() + (shown_.marked + 0.5) / static_cast<double>(shown_.categories.size()) * plot_.width();
            painter->fillRect(QRectF(middle - 1, plot_.top(), 2, plot_.height()), theme_.accent);
        }
        lettering_.paintWords(*painter, plot_);
    }

    bool viewportEvent(QEvent* event) override {
        if (event->type() != QEvent::ToolTip)
            return QChartView::viewportEvent(event);
        const auto* help = static_cast<QHelpEvent*>(event);
        const QString words = lettering_.describe(help->pos(), plot_);
        QToolTip::showText(help->globalPos(), words.isEmpty() ? words : toolTipText(words), this);
        return true;
    }

private:
    bool isSideways() const { return shown_.form == ChartData::Form::HorizontalBars; }

    // Thousands of bars take a second to draw, and could not be told apart.
    bool isCurved() const {
        constexpr qsizetype mostBars = 100;
        return shown_.form == ChartData::Form::Lines ||
               (shown_.form == ChartData::Form::Bars && shown_.categories.size() > mostBars);
    }

    void placePlot() {
        plot_ = lettering_.plotArea(viewport()->size());
        chart()->setPlotArea(plot_);
        viewport()->update();
    }

    void attach(QAbstractSeries* series) {
        chart()->addSeries(series);
        series->attachAxis(across_);
        series->attachAxis(upright_);
    }

    // Sideways, Qt counts from the bottom, and a reader from the top.
    void addBars() {
        QAbstractBarSeries* bars = nullptr;
        if (isSideways())
            bars = new QHorizontalBarSeries;
        else if (shown_.form == ChartData::Form::StackedBars)
            bars = new QStackedBarSeries;
        else
            bars = new QBarSeries;
        bars->setBarWidth(0.8);
        const auto count = static_cast<int>(shown_.categories.size());
        for (qsizetype i = 0; i < shown_.series.size(); ++i) {
            const qsizetype place = isSideways() ? shown_.series.size() - 1 - i : i;
            QList<double> values = shown_.series[place].values;
            values.resize(count);
            if (isSideways())
                std::ranges::reverse(values);
            auto* set = new QBarSet({});
            set->append(values);
            set->setColor(lettering_.colourOf(place));
            set->setPen(QPen(Qt::transparent, 0));
            set->setSelectedColor(theme_.accent);
            if (place == 0 && shown_.marked >= 0 && shown_.marked < count)
                set->selectBar(isSideways() ? count - 1 - shown_.marked : shown_.marked);
            bars->append(set);
        }
        attach(bars);
    }

    void addCurves() {
        for (qsizetype i = 0; i < shown_.series.size(); ++i) {
            auto* line = new QLineSeries;
            line->replace(pointsOf(shown_.series[i].values));
            if (shown_.form == ChartData::Form::Lines || i > 0) {
                line->setPen(QPen(lettering_.colourOf(i), 2 * theme_.scale, i % 2 == 0 ? Qt::SolidLine : Qt::DashLine));
                line->setPointsVisible(line->count() == 1);
                attach(line);
                continue;
            }
            auto* area = new QAreaSeries(line);
            line->setParent(area);
            area->setColor(lettering_.colourOf(i));
            area->setPen(QPen(lettering_.colourOf(i), 1));
            attach(area);
        }
    }

    /// Of many values, the highest of each few, so that no peak is lost.
    static QList<QPointF> pointsOf(const QList<double>& values) {
        constexpr qsizetype mostPoints = 1'000;
        const qsizetype stride = values.size() / mostPoints + 1;
        QList<QPointF> points;
        for (qsizetype i = 0; i < values.size(); i += stride) {
            const auto peak =
                std::max_element(values.begin() + i, values.begin() + std::min(i + stride, values.size()));
            points.append({static_cast<double>(peak - values.begin()), *peak});
        }
        return points;
    }

    ChartData shown_;
    Theme theme_;
    ChartLettering lettering_;
    QRectF plot_;
    QValueAxis* across_ = new QValueAxis;
    QValueAxis* upright_ = new QValueAxis;
};

Chart::Chart(Desk& desk, QWidget* parent) : QWidget(parent), canvas_(new ChartCanvas(desk.theme())) {
    setAccessibleName(Tr::tr("Chart"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(canvas_);
    connect(&desk, &Desk::themeChanged, this, [this, &desk] { canvas_->draw(plotted_, desk.theme()); });
}

void Chart::plot(const ChartData& shown) {
    if (shown == plotted_)
        return;
    plotted_ = shown;
    canvas_->draw(shown, canvas_->theme());
}

} // namespace vedette::ui
