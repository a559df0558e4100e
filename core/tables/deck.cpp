#include "core/tables/deck.h"

#include "core/base/tr.h"

#include <QHash>

#include <algorithm>
#include <numeric>

namespace vedette {

QList<int> cardsLeft(const Deck& deck, const DeckPiles& piles) {
    QHash<QString, int> gone;
    for (const QString& text : piles.hand + piles.discards)
        ++gone[text];
    QList<int> left;
    for (const Deck::Card& card : deck.cards) {
        int& unplaced = gone[card.face.text()];
        const int taken = std::min(unplaced, card.count);
        unplaced -= taken;
        left.append(card.count - taken);
    }
    return left;
}

void clearForDraw(const Deck& deck, DeckPiles& piles) {
    if (!deck.holds)
        piles.discards += std::exchange(piles.hand, {});
}

CardTaken takeCard(const Deck& deck, DeckPiles& piles, const RollContext& context, Chance& chance) {
    const auto none = [](const QList<int>& counts) { return counts.count(0) == counts.size(); };
    const bool ranOut = none(cardsLeft(deck, piles));
    if (ranOut)
        piles.discards.clear();
    const QList<int> left = cardsLeft(deck, piles);
    if (none(left))
        throw Refusal(Tr::tr("every card of %1 is in hand; discard some first").arg(deck.title));
    DrawQuestion question{
        .key = context.key, .words = context.words.isEmpty() ? deck.title : context.words, .side = context.side};
    for (qsizetype i = 0; i < left.size(); ++i)
        question.candidates.append({.label = deck.cards[i].face.text(), .weight = left[i]});
    const Drawn drawn = chance.draw(question);
    const Deck::Card& card = deck.cards[drawn.place];
    piles.hand.append(card.face.text());
    if (card.reshuffles)
        piles.discards.clear();
    return {drawn.place, ranOut, drawn.answer, std::accumulate(left.begin(), left.end(), 0)};
}

} // namespace vedette
