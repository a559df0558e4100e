#include "ui/army/make_up_bar.h"

#include <QPainter>

namespace vedette::ui {

void MakeUpBar::showShares(const QList<ForceShare>& shares, const QColor& colour, const Theme& theme) {
    colour_ = colour;
    theme_ = theme;
    const bool byPoints = std::ranges::any_of(shares, &ForceShare::points);
    const auto sizeOf = [byPoints](const ForceShare& share) {
        return static_cast<double>(byPoints ? share.points : share.units);
    };
    double whole = 0;
    for (const ForceShare& share : shares)
        whole += sizeOf(share);
    shares_.clear();
    QStringList all;
    for (const ForceShare& share : shares) {
        all << QString::number(share.units) + u' ' + share.category;
        if (byPoints)
            all.last() = Tr::tr("%1, %2 pts").arg(all.last(), QString::number(share.points));
        shares_.append({all.last(), sizeOf(share) / whole});
    }
    setAccessibleName(Tr::tr("Make-up: %1").arg(all.join("; ")));
    setToolTip(toolTipText(all.join(" · ")));
    setFixedHeight(theme.px(30));
    // One share without points would only repeat the heading.
    setVisible(byPoints || shares.size() > 1);
    update();
}

void MakeUpBar::paintEvent(QPaintEvent*) {
    constexpr std::array strengths{1.0, 0.55, 0.25, 0.78, 0.4, 0.15};
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(theme_.font(12));
    const double thick = theme_.px(8);
    double barLeft = 0;
    double wordsLeft = 0;
    size_t place = 0;
    for (const auto& [words, share] : std::as_const(shares_)) {
        QColor colour = colour_;
        colour.setAlphaF(static_cast<float>(strengths.at(place++ % strengths.size())));
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawRoundedRect(QRectF(barLeft, 0, std::max(0.0, share * width() - 2), thick), 2, 2);
        barLeft += share * width();
        const QRectF line(wordsLeft + thick * 1.5, thick * 1.5, width() - wordsLeft - thick * 1.5,
                          height() - thick * 1.5);
        if (line.width() < thick * 3)
            continue;
        painter.drawRoundedRect(QRectF(wordsLeft, line.center().y() - thick / 2, thick, thick), 2, 2);
        painter.setPen(theme_.muted);
        painter.drawText(line, Qt::AlignVCenter | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(words, Qt::ElideRight, static_cast<int>(line.width())));
        wordsLeft = line.left() + painter.fontMetrics().horizontalAdvance(words) + thick * 1.5;
    }
}

} // namespace vedette::ui
