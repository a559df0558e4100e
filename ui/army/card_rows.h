// Rows of small playing cards, each row with a few words: what is left in a deck, or what became of each hand.
#pragma once

#include "core/army/playing_card.h"
#include "ui/desk/theme.h"

#include <QWidget>

namespace vedette::ui {

class CardRows : public QWidget {
public:
    struct Card {
        PlayingCard card;
        bool isOut = false; ///< drawn faintly
    };
    struct Row {
        QString words;
        QList<Card> cards;
    };

    void showRows(const QList<Row>& rows, const Theme& theme);

private:
    void paintEvent(QPaintEvent* event) override;

    QList<Row> rows_;
    Theme theme_;
};

} // namespace vedette::ui
