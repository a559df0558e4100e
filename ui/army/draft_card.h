// One card of a draft's hand on the table, with what it means and why. Without a card, it lies face down.
#pragma once

#include "core/army/draft.h"
#include "ui/desk/theme.h"

#include <QAbstractButton>

#include <optional>

namespace vedette::ui {

class DraftCard : public QAbstractButton {
public:
    struct Shown {
        std::optional<TurnedCard> card;
        int key = 0;    ///< the digit that picks it, if any
        QString remark; ///< what becomes of it: "kept"
        QColor back;
    };

    DraftCard();

    void showCard(const Shown& shown, const Theme& theme);

private:
    void paintEvent(QPaintEvent* event) override;
    void paintBadge(QPainter& painter, const QRectF& face) const;

    Shown shown_;
    Theme theme_;
};

} // namespace vedette::ui
