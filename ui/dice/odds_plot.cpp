#include "ui/dice/odds_plot.h"

#include "core/base/tr.h"
#include "core/dice/reading.h"
#include "core/dice/syntax_odds.h"
#include "core/tables/expression_odds.h"

#include <QLocale>

#include <algorithm>
#include <limits>
#include <numeric>

namespace vedette::ui {
namespace {

/// With the whole numbers that cannot come up put between the others, if they are few, so that the axis is even.
QList<Value> withGapsFilled(const QList<Value>& values) {
    constexpr double widestMeanGap = 3;
    const auto isWhole = [](const Value& value) { return !value.isText() && value.number().isWhole(); };
    if (values.isEmpty() || !std::ranges::all_of(values, isWhole))
        return values;
    const Number lowest = values.first().number();
    const Number highest = values.last().number();
    constexpr double largestExact = 1e15;
    if (highest.toDouble() - lowest.toDouble() > widestMeanGap * static_cast<double>(values.size()) ||
        std::abs(highest.toDouble()) > largestExact)
        return values;
    QList<Value> all;
    for (qint64 number = lowest.numerator(); number <= highest.numerator(); ++number)
        all.append(number);
    return all;
}

QString shortFigure(double number) {
    return QString::number(std::round(number * 100) / 100, 'g', 12);
}

} // namespace

OddsPlot::OddsPlot(const QList<std::pair<Expression, Odds>>& rolls) : yesOrNo_(true) {
    for (const auto& [expression, odds] : rolls) {
        for (const Odds::Outcome& outcome : odds.outcomes)
            values_.append(outcome.value);
        yesOrNo_ = yesOrNo_ && isYesOrNo(expression);
        if (!odds.isExact())
            trials_ = trials_ == 0 ? odds.trials : std::min(trials_, odds.trials);
    }
    if (yesOrNo_)
        values_ = {0, 1};
    std::ranges::sort(values_, comesBefore);
    values_.erase(std::unique(values_.begin(), values_.end()), values_.end());
    values_ = withGapsFilled(values_);
    numeric_ = std::ranges::none_of(values_, &Value::isText);
    for (const auto& [expression, odds] : rolls) {
        QList<double> chances(values_.size());
        for (const Odds::Outcome& outcome : odds.outcomes) {
            chances[std::ranges::lower_bound(values_, outcome.value, comesBefore) - values_.begin()] =
                std::max(outcome.probability.get_d(), std::numeric_limits<double>::min());
        }
        series_.append({.name = expression.toString(), .values = chances});
    }
}

QString OddsPlot::labelOf(const Value& value) const {
    if (yesOrNo_)
        return value.isTrue() ? Tr::tr("Yes") : Tr::tr("No");
    return value.isText() || value.number().isWhole() ? value.toString() : shortFigure(value.number().toDouble());
}

QList<double> OddsPlot::chancesIn(qsizetype series, OddsMode mode) const {
    QList<double> chances = series_[series].values;
    if (mode == OddsMode::AtMost && numeric_ && !yesOrNo_)
        std::partial_sum(chances.begin(), chances.end(), chances.begin());
    if (mode == OddsMode::AtLeast && numeric_ && !yesOrNo_)
        std::partial_sum(chances.rbegin(), chances.rend(), chances.rbegin());
    return chances;
}

ChartData OddsPlot::chart(OddsMode mode, const std::optional<Value>& rolled) const {
    constexpr qsizetype fewValues = 25;
    constexpr double unseenTail = 0.0005;
    const qsizetype marked = rolled ? values_.indexOf(*rolled) : -1;
    qsizetype first = 0;
    qsizetype last = values_.size() - 1;
    if (values_.size() > fewValues && numeric_) {
        const auto weightAt = [this](qsizetype place) {
            return series_.first().values[place] + (series_.size() > 1 ? series_.last().values[place] : 0);
        };
        for (double tail = 0; first != marked && (tail += weightAt(first)) < unseenTail;)
            ++first;
        for (double tail = 0; last != marked && (tail += weightAt(last)) < unseenTail;)
            --last;
    }
    ChartData shown{.form = yesOrNo_ || !numeric_ ? ChartData::Form::HorizontalBars : ChartData::Form::Bars,
                    .marked = marked < 0 ? -1 : static_cast<int>(marked - first),
                    .percent = true};
    for (qsizetype place = first; place <= last; ++place)
        shown.categories.append(labelOf(values_[place]));
    for (qsizetype i = 0; i < series_.size(); ++i)
        shown.series.append({.name = series_[i].name, .values = chancesIn(i, mode).mid(first, last - first + 1)});
    return shown;
}

QString OddsPlot::comparison() const {
    double below = 0;
    double higher = 0;
    double level = 0;
    for (qsizetype place = 0; place < values_.size(); ++place) {
        higher += series_.first().values[place] * below;
        level += series_.first().values[place] * series_.last().values[place];
        below += series_.last().values[place];
    }
    constexpr double roundingError = 1e-12;
    const double lower = 1 - higher - level;
    return Tr::tr("First higher %1 · level %2 · lower %3")
        .arg(percentOf(higher), percentOf(level), percentOf(lower < roundingError ? 0 : lower));
}

QString OddsPlot::summary() const {
    if (isEmpty() || !numeric_ || (yesOrNo_ && series_.size() > 1))
        return {};
    if (series_.size() > 1)
        return comparison();
    if (yesOrNo_)
        return Tr::tr("Yes: %1").arg(percentOf(series_.first().values.last()));
    double mean = 0;
    for (qsizetype place = 0; place < values_.size(); ++place)
        mean += values_[place].number().toDouble() * series_.first().values[place];
    const QString average = Tr::tr("Average %1").arg(shortFigure(mean));
    return trials_ > 0 ? average
                       : Tr::tr("%1 · from %2 to %3").arg(average, labelOf(values_.first()), labelOf(values_.last()));
}

QString OddsPlot::oddsOfResult(OddsMode mode, const Value& rolled) const {
    const qsizetype place = values_.indexOf(rolled);
    if (place < 0)
        return {};
    if (yesOrNo_ || !numeric_)
        return Tr::tr("chance: %1").arg(percentOf(series_.first().values[place]));
    const bool upwards = mode != OddsMode::AtMost;
    const double chance = chancesIn(0, upwards ? OddsMode::AtLeast : OddsMode::AtMost)[place];
    return (upwards ? Tr::tr("%1 or more: %2") : Tr::tr("%1 or less: %2")).arg(labelOf(rolled), percentOf(chance));
}

QString OddsPlot::estimate() const {
    return trials_ == 0 ? QString()
                        : Tr::tr("Odds estimated from %1 rolls").arg(QLocale(QLocale::English).toString(trials_));
}

} // namespace vedette::ui
