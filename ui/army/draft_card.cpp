#include "ui/army/draft_card.h"

#include "core/base/tr.h"
#include "ui/army/gaming_pieces.h"

#include <QPainter>

namespace vedette::ui {

DraftCard::DraftCard() {
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void DraftCard::showCard(const Shown& shown, const Theme& theme) {
    shown_ = shown;
    theme_ = theme;
    QStringList words{Tr::tr("A card, face down")};
    if (shown.card)
        words = {shown.card->card.label(), shown.card->type, shown.card->why, shown.remark};
    words.removeAll(QString());
    setAccessibleName(words.join(", "));
    setMinimumHeight(theme.px(190));
    update();
}

void DraftCard::paintEvent(QPaintEvent*) {
    constexpr double tallness = 1.4;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double margin = theme_.px(6);
    const double wide = std::min({width() - 3 * margin, (height() - theme_.px(84)) / tallness, theme_.px(170) * 1.0});
    const QRectF face((width() - wide) / 2, margin, wide, wide * tallness);
    if (isEnabled() && (underMouse() || hasFocus())) {
        painter.setPen(QPen(theme_.accent, theme_.px(3)));
        painter.drawRoundedRect(face.adjusted(-2, -2, 2, 2), wide * 0.08, wide * 0.08);
    }
    if (!shown_.card)
        return paintCardBack(painter, face, shown_.back);

    const TurnedCard& card = *shown_.card;
    painter.setOpacity(card.fate == DraftFate::InHand || card.fate == DraftFate::Kept ? 1 : 0.45);
    paintCardFace(painter, face, card.card, theme_);
    painter.setOpacity(1);
    paintBadge(painter, face);

    const QString meaning = card.type.isEmpty() ? card.card.label() : card.type;
    int size = 18;
    while (size > 12 && QFontMetrics(theme_.font(size, QFont::Bold)).horizontalAdvance(meaning) > width())
        --size;
    const QRectF line(0, face.bottom() + theme_.px(15), width(), theme_.px(24));
    painter.setFont(theme_.font(size, QFont::Bold));
    painter.setPen(theme_.ink);
    painter.drawText(line, Qt::AlignCenter, painter.fontMetrics().elidedText(meaning, Qt::ElideRight, width()));
    painter.setFont(theme_.font(13));
    painter.setPen(theme_.muted);
    painter.drawText(QRectF(0, line.bottom(), width(), height() - line.bottom()), Qt::AlignHCenter | Qt::TextWordWrap,
                     card.why);
}

void DraftCard::paintBadge(QPainter& painter, const QRectF& face) const {
    const QString words = shown_.remark.isEmpty() && shown_.key > 0 ? QString::number(shown_.key) : shown_.remark;
    if (words.isEmpty())
        return;
    painter.setFont(theme_.font(13, QFont::Bold));
    QRectF badge(0, 0, painter.fontMetrics().horizontalAdvance(words) + theme_.px(18), theme_.px(24));
    badge.moveCenter({face.center().x(), face.bottom()});
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme_.gold);
    painter.drawRoundedRect(badge, theme_.px(6), theme_.px(6));
    painter.setPen(theme_.night);
    painter.drawText(badge, Qt::AlignCenter, words);
}

} // namespace vedette::ui
