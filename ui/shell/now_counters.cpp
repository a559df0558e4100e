#include "ui/shell/now_counters.h"

#include "ui/desk/desk.h"

#include <QPainter>

namespace vedette::ui {
namespace {

QFont counterLabelFont(const Theme& theme) {
    return theme.font(13, QFont::DemiBold);
}

QFont counterFigureFont(const Theme& theme) {
    return theme.font(46, QFont::Bold);
}

QFont counterAfterFont(const Theme& theme) {
    return theme.font(18);
}

} // namespace

NowCounters::NowCounters(Desk& desk) : desk_(desk) {}

void NowCounters::setCounters(const QList<Now::Counter>& counters) {
    counters_ = counters;
    int total = 0;
    QStringList words;
    for (const Now::Counter& counter : counters) {
        total += widthOf(counter);
        words << QStringList{counter.label, counter.figure, counter.after}.join(u' ').trimmed();
    }
    setAccessibleName(words.join(", "));
    setFixedWidth(total);
    update();
}

int NowCounters::widthOf(const Now::Counter& counter) const {
    const Theme& theme = desk_.theme();
    // Every digit counts as wide as a nought, so that the bar does not jump from card to card.
    QString figure = counter.figure.rightJustified(2, u'0');
    std::ranges::replace_if(figure, [](QChar letter) { return letter.isDigit(); }, u'0');
    const int after = counter.after.isEmpty()
                          ? 0
                          : QFontMetrics(counterAfterFont(theme)).horizontalAdvance(counter.after) + theme.px(8);
    return theme.px(48) + std::max(QFontMetrics(counterLabelFont(theme)).horizontalAdvance(counter.label.toUpper()),
                                   QFontMetrics(counterFigureFont(theme)).horizontalAdvance(figure) + after);
}

void NowCounters::paintEvent(QPaintEvent*) {
    const Theme& theme = desk_.theme();
    QPainter painter(this);
    int left = 0;
    for (const Now::Counter& counter : std::as_const(counters_)) {
        const int x = left + theme.px(24);
        const int baseline = height() / 2 + theme.px(27);
        painter.setPen(theme.nightMuted);
        painter.setFont(counterLabelFont(theme));
        painter.drawText(x, baseline - theme.px(49), counter.label.toUpper());
        painter.setFont(counterAfterFont(theme));
        painter.drawText(x + QFontMetrics(counterFigureFont(theme)).horizontalAdvance(counter.figure) + theme.px(8),
                         baseline, counter.after);
        painter.setPen(theme.nightInk);
        painter.setFont(counterFigureFont(theme));
        painter.drawText(x, baseline, counter.figure);
        left += widthOf(counter);
        painter.fillRect(left - 1, theme.px(18), 1, height() - theme.px(36), QColor(255, 255, 255, 48));
    }
}

} // namespace vedette::ui
