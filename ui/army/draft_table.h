// A side's card draft: the hand on the table, the hands before it, and what is left in the deck. Once the draft is
// finished it shows the jokers' layout, or else the last hand.
#pragma once

#include "core/base/id.h"

#include <QScrollArea>

class QHBoxLayout;
class QLabel;

namespace vedette {
struct Draft;
class DraftDeck;
} // namespace vedette

namespace vedette::ui {

class CardRows;
class Desk;
class DraftCard;

class DraftTable : public QScrollArea {
public:
    explicit DraftTable(Desk& desk);

    /// Whether that side has a draft which the game's rules can still read.
    bool canShow(SideId side) const;
    void showDraft(SideId side);

private:
    void resizeEvent(QResizeEvent* event) override;
    void showHand(const Draft& draft, const DraftDeck& deck);
    void showHistory(const Draft& draft);
    void showDeck(const Draft& draft, const DraftDeck& deck);
    void takeClick(int place);
    void askWhatIsDue();

    Desk& desk_;
    SideId side_;
    QHBoxLayout* halves_;
    QLabel* title_;
    QHBoxLayout* hand_;
    QList<DraftCard*> cards_;
    QList<int> picked_; ///< by clicks, while more are wanted
    QLabel* replaced_;
    CardRows* history_;
    QLabel* deckTitle_;
    CardRows* deck_;
    QLabel* setting_;
};

} // namespace vedette::ui
