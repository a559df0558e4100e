#include "ui/dice/dice_field.h"

#include "core/base/tr.h"
#include "ui/desk/desk.h"
#include "ui/dice/dice_memory.h"

#include <QAction>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>

namespace vedette::ui {

DiceField::DiceField(Desk& desk, const QString& name, const QString& example) : desk_(desk) {
    setAccessibleName(name);
    setPlaceholderText(example);
    QAction* recent = addAction(QIcon(":/icons/down.svg"), TrailingPosition);
    recent->setText(Tr::tr("Recent rolls"));
    recent->setToolTip(Tr::tr("Recent rolls (Up and Down)"));
    connect(recent, &QAction::triggered, this, &DiceField::showRecentRolls);
}

void DiceField::pointAt(int column) {
    faultColumn_ = column;
    update();
}

void DiceField::showRecentRolls() {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setMinimumWidth(width());
    const auto offer = [this, menu](const QString& roll, const QString& meaning) {
        const QString shown = withoutMnemonics(fontMetrics().elidedText(roll, Qt::ElideRight, 2 * width()));
        menu->addAction(meaning.isEmpty() ? shown : shown + u'\t' + meaning, this, [this, roll] { setText(roll); });
    };
    const QStringList rolls = recentRolls();
    for (const QString& roll : rolls)
        offer(roll, {});
    menu->addSeparator();
    constexpr qsizetype rollsOfABeginner = 10;
    if (rolls.size() < rollsOfABeginner) {
        offer("12d6 4+", Tr::tr("count the hits"));
        offer("(12d6 4+)d6 5+", Tr::tr("roll again for each hit"));
        offer("2d6+1 >= 8", Tr::tr("test the total"));
        offer("3d6kh2", Tr::tr("keep the highest two"));
        offer("2DAv", Tr::tr("average dice"));
        offer(Tr::tr("Morale: 2d6"), Tr::tr("with a label for the log"));
    }
    menu->popup(mapToGlobal(rect().bottomLeft()));
}

void DiceField::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down) {
        QLineEdit::keyPressEvent(event);
        return;
    }
    const QStringList rolls = recentRolls();
    const qsizetype place = rolls.indexOf(text().simplified()) + (event->key() == Qt::Key_Up ? 1 : -1);
    if (place >= -1 && place < rolls.size())
        setText(rolls.value(place));
}

void DiceField::paintEvent(QPaintEvent* event) {
    QLineEdit::paintEvent(event);
    if (faultColumn_ < 1 || faultColumn_ > text().size())
        return;
    const Theme& theme = desk_.theme();
    const QFontMetrics metrics = fontMetrics();
    const int left = cursorRect().center().x() - metrics.horizontalAdvance(text(), cursorPosition()) +
                     metrics.horizontalAdvance(text(), faultColumn_ - 1);
    const int length = std::max(metrics.horizontalAdvance(text()[faultColumn_ - 1]), theme.px(7));
    QPainter(this).fillRect(left, (height() + metrics.height()) / 2, length, theme.px(3), theme.warning);
}

} // namespace vedette::ui
