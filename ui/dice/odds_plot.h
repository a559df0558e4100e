// The odds of one expression, or of two side by side, as the dock draws and words them.
#pragma once

#include "core/chance/odds.h"
#include "ui/chart/chart.h"

namespace vedette::ui {

enum class OddsMode { Exactly, AtLeast, AtMost };

class OddsPlot {
public:
    OddsPlot() = default;
    /// Each with its name for the legend.
    explicit OddsPlot(const QList<std::pair<Expression, Odds>>& rolls);

    bool isEmpty() const { return values_.isEmpty(); }
    /// Long tails too low to see are left out, unless the roll is in them.
    ChartData chart(OddsMode mode, const std::optional<Value>& rolled) const;
    /// "Average 7 · from 2 to 12"; of two, how often the first is the higher.
    QString summary() const;
    /// "7 or more: 38.7%".
    QString oddsOfResult(OddsMode mode, const Value& rolled) const;
    /// "Estimated from 10,000 rolls"; empty if the odds are exact.
    QString estimate() const;

private:
    QString labelOf(const Value& value) const;
    QString comparison() const;
    QList<double> chancesIn(qsizetype series, OddsMode mode) const;

    QList<Value> values_;
    QList<ChartSeries> series_; ///< the chance of each value
    bool yesOrNo_ = false;
    bool numeric_ = true;
    int trials_ = 0;
};

} // namespace vedette::ui
