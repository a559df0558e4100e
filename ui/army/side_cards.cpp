#include "ui/army/side_cards.h"

#include "core/army/armies.h"
#include "ui/desk/desk.h"

#include <QGridLayout>
#include <QLabel>
#include <QPainter>

namespace vedette::ui {

SideCard::SideCard(Desk& desk)
    : desk_(desk), mark_(plainLabel()), name_(plainLabel({}, "title")), after_(plainLabel({}, "muted")),
      heading_(new QHBoxLayout), body_(new QVBoxLayout(this)) {
    setLook(this, "card");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    name_->setMinimumWidth(1);
    after_->setMinimumWidth(1);
    after_->setWordWrap(true);
    heading_->setSpacing(8);
    heading_->addWidget(mark_);
    heading_->addWidget(name_);
    heading_->addWidget(after_, 1);
    body_->addLayout(heading_);
}

void SideCard::showSide(SideId side, const QString& after) {
    const Theme& theme = desk_.theme();
    const Collection<Side>& sides = desk_.session().armies->sides;
    const int size = theme.px(15);
    QPixmap mark(QSize(size, size) * devicePixelRatioF());
    mark.setDevicePixelRatio(devicePixelRatioF());
    mark.fill(Qt::transparent);
    QPainter painter(&mark);
    paintSideMark(painter, QRectF(0, 0, size, size), sides.indexOf(side), theme.sideColour(sides.indexOf(side)));
    painter.end();
    mark_->setPixmap(mark);
    name_->setText(sides[side].name);
    after_->setText(after);
    body_->setContentsMargins(theme.px(14), theme.px(8), theme.px(14), theme.px(8));
    body_->setSpacing(theme.px(5));
}

SideCards::SideCards(Desk& desk) : desk_(desk), grid_(new QGridLayout) {
    auto* inside = new QWidget;
    inside->setLayout(grid_);
    grid_->setContentsMargins({});
    grid_->setSpacing(12);
    setWidget(inside);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void SideCards::resizeEvent(QResizeEvent* event) {
    QScrollArea::resizeEvent(event);
    arrange();
}

void SideCards::add(QWidget* card) {
    cards_ << card;
}

void SideCards::drop(QWidget* card) {
    cards_.removeOne(card);
    grid_->removeWidget(card);
    card->hide();
    card->deleteLater();
}

void SideCards::arrange() {
    const int across = cards_.size() > 1 && width() >= desk_.theme().px(720) ? 2 : 1;
    for (QWidget* card : std::as_const(cards_))
        grid_->removeWidget(card);
    for (int place = 0; place < cards_.size(); ++place) {
        cards_[place]->setMinimumHeight(desk_.theme().px(300));
        grid_->addWidget(cards_[place], place / across, place % across);
    }
    grid_->setColumnStretch(0, 1);
    grid_->setColumnStretch(1, across - 1);
}

} // namespace vedette::ui
