#include "ui/army/card_rows.h"

#include "ui/army/gaming_pieces.h"

#include <QPainter>

namespace vedette::ui {

constexpr int heightOfCardRow = 27;

void CardRows::showRows(const QList<Row>& rows, const Theme& theme) {
    rows_ = rows;
    theme_ = theme;
    QStringList described;
    for (const Row& row : rows) {
        QStringList labels;
        for (const Card& card : row.cards) {
            if (!card.isOut)
                labels << card.card.label();
        }
        described << row.words + ": " + labels.join(u' ');
    }
    setAccessibleDescription(described.join("; "));
    setFixedHeight(theme.px(heightOfCardRow) * static_cast<int>(rows.size()));
    update();
}

void CardRows::paintEvent(QPaintEvent*) {
    constexpr double faint = 0.28;
    QPainter painter(this);
    const double step = theme_.px(heightOfCardRow);
    const QSizeF size(theme_.px(33), theme_.px(23));
    double top = 0;
    for (const Row& row : std::as_const(rows_)) {
        const auto count = static_cast<double>(row.cards.size());
        const double apart = std::min(size.width() + 3, (width() * 0.76 - size.width()) / std::max(1.0, count - 1));
        double left = 0;
        for (const Card& card : row.cards) {
            painter.setOpacity(card.isOut ? faint : 1);
            paintCardCorner(painter, QRectF(QPointF(left, top + (step - size.height()) / 2), size), card.card, theme_);
            left += apart;
        }
        left += size.width() - apart + theme_.px(8);
        painter.setOpacity(std::ranges::all_of(row.cards, &Card::isOut) ? faint * 1.6 : 1);
        painter.setFont(theme_.font(13));
        painter.setPen(theme_.ink);
        painter.drawText(QRectF(left, top, width() - left, step), Qt::AlignVCenter | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(row.words, Qt::ElideRight, static_cast<int>(width() - left)));
        top += step;
    }
}

} // namespace vedette::ui
