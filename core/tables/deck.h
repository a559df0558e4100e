// A deck of any cards. It has no hidden order: each draw is luck among the cards that are left.
#pragma once

#include "core/tables/piles.h"
#include "core/tables/table.h"

namespace vedette {

struct Deck {
    struct Card {
        TableRow face; ///< as a table's row, without rolls
        int count = 1;
        bool reshuffles = false; ///< drawing it shuffles the discards back
    };

    QString id;
    QString title;
    QString about;
    QStringList columns;
    QList<Card> cards;
    bool holds = false; ///< drawn cards stay in hand until discarded, where otherwise the next draw discards them
    Origin origin = Origin::Published;
};

/// How many of each card can still be drawn.
QList<int> cardsLeft(const Deck& deck, const DeckPiles& piles);

/// Puts the hand on the discards, unless the deck is one whose cards are held. It comes before a draw of any size.
void clearForDraw(const Deck& deck, DeckPiles& piles);

struct CardTaken {
    int card = 0;
    bool ranOut = false; ///< the discards were shuffled back first
    Answer answer;
    int among = 0; ///< the cards that could have come up
};

/// Takes one card into the hand. Refuses if every card is there already.
CardTaken takeCard(const Deck& deck, DeckPiles& piles, const RollContext& context, Chance& chance);

} // namespace vedette
