#include "ui/battle/battle_section.h"

#include "core/army/armies.h"
#include "ui/desk/desk.h"
#include "ui/desk/key_button.h"

#include <QAbstractButton>
#include <QAction>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QRegularExpression>

namespace vedette::ui {

class BattleRowButton : public QAbstractButton {
public:
    explicit BattleRowButton(Desk& desk) : desk_(desk) {
        QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        policy.setHeightForWidth(true);
        setSizePolicy(policy);
        setAttribute(Qt::WA_Hover);
        connect(this, &QAbstractButton::clicked, this, &BattleRowButton::takeClick);
    }

    void setRow(const BattleRow& row) {
        static const QRegularExpression withinATime(R"((?<=\d) (?=[ap]\.m\.))");
        row_ = row;
        row_.detail.replace(withinATime, QChar(QChar::Nbsp));
        setAccessibleName(row.title.isEmpty() ? row.detail : row.title);
        setAccessibleDescription((row.value + u' ' + row.detail).trimmed());
        setFocusPolicy(Qt::TabFocus);
        setEnabled(!row.offers.isEmpty());
        setCursor(row.offers.isEmpty() ? Qt::ArrowCursor : Qt::PointingHandCursor);
        updateGeometry();
        update();
    }

    QSize sizeHint() const override { return {0, desk_.theme().px(24)}; }
    int heightForWidth(int width) const override { return boxes(width).detail.bottom() + 1 + desk_.theme().px(4); }

private:
    struct Boxes {
        QRect title;
        QRect value;
        QRect detail;
    };

    QFont titleFont() const { return desk_.theme().font(14, row_.value.isEmpty() ? QFont::DemiBold : QFont::Normal); }
    QFont valueFont() const { return desk_.theme().font(14, QFont::DemiBold); }
    QFont detailFont() const { return desk_.theme().font(13); }

    /// A value that does not fit beside its title goes under it.
    Boxes boxes(int width) const {
        const Theme& theme = desk_.theme();
        const int left = theme.px(row_.side ? 24 : 6);
        const int room = std::max(1, width - left - theme.px(6));
        const auto box = [&](int top, const QFont& font, const QString& text) {
            const int height = QFontMetrics(font).boundingRect(0, 0, room, 0, Qt::TextWordWrap, text).height();
            return QRect(left, top, room, text.isEmpty() ? 0 : height);
        };
        const int wanted = QFontMetrics(titleFont()).horizontalAdvance(row_.title) + theme.px(10) +
                           QFontMetrics(valueFont()).horizontalAdvance(row_.value);
        const QRect title = box(theme.px(4), titleFont(), row_.title);
        const QRect value = box(wanted <= room ? title.top() : title.bottom() + 1, valueFont(), row_.value);
        return {title, value, box(std::max(title.bottom(), value.bottom()) + 1, detailFont(), row_.detail)};
    }

    void paintEvent(QPaintEvent*) override {
        const Theme& theme = desk_.theme();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        if (!row_.offers.isEmpty() && (underMouse() || hasFocus())) {
            painter.setBrush(theme.wash);
            painter.setPen(hasFocus() ? QPen(theme.accent) : QPen(Qt::NoPen));
            painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), theme.px(6), theme.px(6));
        }
        if (const qsizetype side = desk_.session().armies->sides.indexOf(row_.side); side >= 0) {
            const double top = theme.px(4) + (QFontMetrics(titleFont()).height() - theme.px(10)) / 2.0;
            paintSideMark(painter, QRectF(theme.px(7), top, theme.px(10), theme.px(10)), side, theme.sideColour(side));
        }
        const auto write = [&](const QRect& box, int flags, const QFont& font, const QColor& ink, const QString& text) {
            painter.setFont(font);
            painter.setPen(ink);
            painter.drawText(box, flags | Qt::TextWordWrap, text);
        };
        const Boxes at = boxes(width());
        write(at.title, Qt::AlignLeft, titleFont(), theme.ink, row_.title);
        write(at.value, Qt::AlignRight, valueFont(), row_.offers.isEmpty() ? theme.ink : theme.accent, row_.value);
        write(at.detail, Qt::AlignLeft, detailFont(), row_.title.isEmpty() ? theme.ink : theme.muted, row_.detail);
    }

    // Space is the game's.
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            click();
        else
            QAbstractButton::keyPressEvent(event);
    }

    void takeClick() {
        if (row_.offers.isEmpty())
            return;
        if (const BattleRow::Offer first = row_.offers.first(); first.words.isEmpty()) {
            desk_.attempt(first.run);
            return;
        }
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        for (const BattleRow::Offer& offer : std::as_const(row_.offers))
            menu->addAction(withoutMnemonics(offer.words), this, [this, run = offer.run] { desk_.attempt(run); });
        menu->popup(mapToGlobal(rect().bottomLeft()));
    }

    Desk& desk_;
    BattleRow row_;
};

BattleSection::BattleSection(Desk& desk, const QString& heading, const QString& whenEmpty)
    : desk_(desk), head_(new QHBoxLayout), column_(new QVBoxLayout(this)), empty_(plainLabel(whenEmpty, "muted")) {
    setObjectName(heading);
    QLabel* title = plainLabel(heading, "heading");
    for (QLabel* label : {title, empty_}) {
        label->setWordWrap(true);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    const auto fit = [this, title] {
        const int inset = desk_.theme().px(6);
        title->setContentsMargins(inset, inset / 2, 0, inset / 2);
        empty_->setContentsMargins(inset, 0, inset, 0);
    };
    fit();
    connect(&desk, &Desk::themeChanged, this, fit);
    head_->addWidget(title, 1);
    column_->setContentsMargins({});
    column_->setSpacing(0);
    column_->addLayout(head_);
    column_->addWidget(empty_);
}

void BattleSection::offer(QAction* command, const QString& word) {
    auto* button =
        new KeyButton(desk_, KeyButton::Place::Tab, command->shortcut().toString(QKeySequence::NativeText), word);
    button->setAccessibleName(command->iconText().remove(u'…'));
    connect(button, &QAbstractButton::clicked, command, &QAction::trigger);
    addBesideHeading(button);
}

void BattleSection::addBesideHeading(QWidget* widget) {
    head_->addWidget(widget, 0, Qt::AlignVCenter);
}

void BattleSection::setRows(const QList<BattleRow>& rows) {
    while (buttons_.size() < rows.size()) {
        auto* button = new BattleRowButton(desk_);
        column_->addWidget(button);
        buttons_.append(button);
    }
    for (qsizetype place = 0; place < buttons_.size(); ++place) {
        // A hidden row would hand the focus to the next field, which would then take the game's keys.
        if (place >= rows.size() && buttons_.at(place)->hasFocus())
            setFocus();
        buttons_.at(place)->setRow(rows.value(place));
        buttons_.at(place)->setVisible(place < rows.size());
    }
    empty_->setVisible(rows.isEmpty() && !empty_->text().isEmpty());
}

} // namespace vedette::ui
