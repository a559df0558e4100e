#include "ui/shell/next_button.h"

#include "ui/desk/desk.h"

#include <QPainter>

namespace vedette::ui {

NextButton::NextButton(Desk& desk) : desk_(desk) {
    setObjectName("next");
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
}

void NextButton::setWords(const QString& words, const QString& key) {
    const Theme& theme = desk_.theme();
    key_ = key;
    setText(withoutMnemonics(words));
    setAccessibleName(words);
    const int needed = QFontMetrics(theme.font(20, QFont::Bold)).horizontalAdvance(words) + theme.px(32);
    setFixedSize(std::clamp(needed, theme.px(192), theme.px(300)), theme.px(64));
    update();
}

void NextButton::paintEvent(QPaintEvent*) {
    const Theme& theme = desk_.theme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(theme.nightInk, 2) : QPen(Qt::NoPen));
    painter.setBrush(isDown() ? theme.gold.darker(112) : underMouse() ? theme.gold.lighter(108) : theme.gold);
    painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), theme.px(8), theme.px(8));
    painter.setPen(theme.night);
    painter.setFont(theme.font(20, QFont::Bold));
    painter.drawText(QRect(0, theme.px(8), width(), theme.px(28)), Qt::AlignCenter,
                     painter.fontMetrics().elidedText(accessibleName(), Qt::ElideRight, width() - theme.px(16)));
    painter.setFont(theme.font(13, QFont::Medium));
    painter.drawText(QRect(0, theme.px(36), width(), theme.px(20)), Qt::AlignCenter, key_);
}

} // namespace vedette::ui
