// The log as two charts: each side's dice against the expectation, and what happened on each turn.
#pragma once

#include "core/session/log_book.h"

#include <QScrollArea>

class QLabel;

namespace vedette::ui {

class Chart;
class Desk;

class LogCharts : public QScrollArea {
public:
    explicit LogCharts(Desk& desk, QWidget* parent = nullptr);

    void plot(const QList<LogStub>& stubs);

private:
    void plotLuck();

    Desk& desk_;
    Chart* luck_;
    QLabel* luckWords_;
    Chart* happenings_;
    QLabel* noHappenings_;
};

} // namespace vedette::ui
