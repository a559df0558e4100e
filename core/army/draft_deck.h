// A draft's rules as they stand under a game's options: the deck, what each card means, and what is due next.
#pragma once

#include "core/army/draft.h"
#include "core/army/draft_plan.h"

#include <array>

namespace vedette {

enum class DraftStage { Turn, Keep, Reshuffle, Jokers, Finish, Finished };

/// What the player has to decide about a full hand. Places count the cards in hand, from 0.
struct HandChoice {
    QList<int> bound; ///< jokers that must be kept
    QList<int> open;  ///< the other cards
    int toKeep = 0;   ///< of those

    int toDiscard() const { return static_cast<int>(open.size()) - toKeep; }
    /// The player is asked for whichever are fewer.
    bool asksForDiscards() const { return toDiscard() < toKeep; }
};

class DraftDeck {
public:
    /// The rules must outlive it.
    DraftDeck(const DraftRules& rules, const Names& names);

    const DraftRules& rules() const { return *rules_; }
    const QList<PlayingCard>& cards() const { return cards_; }
    /// Null for a card that is not in the deck.
    const CardMeaning* meaningOf(PlayingCard card) const { return slot(card).meaning; }
    bool givesAUnit(PlayingCard card) const;
    /// "Squad", "Light tank or Heavy tank", "replaced", "your pick".
    QString meaningInWords(PlayingCard card) const;
    const Candidate& candidate(PlayingCard card) const { return slot(card).candidate; }
    /// The first so many jokers that are drawn do not count.
    int spareJokers() const { return spareJokers_; }
    bool splitsHands() const { return splitsHands_; }

    DraftStage stageOf(const Draft& draft) const;
    /// How many cards of a full hand are kept.
    int quotaOfHand(const Draft& draft) const;
    HandChoice choiceOfHand(const Draft& draft) const;
    /// A warning, if the deck will not last; otherwise empty.
    QString shortage(const DraftPlan& plan) const;

private:
    struct Slot {
        const CardMeaning* meaning = nullptr;
        Candidate candidate;
    };
    static size_t placeOf(PlayingCard card) {
        return static_cast<size_t>(card.rank) * 4 + static_cast<size_t>(card.suit);
    }
    const Slot& slot(PlayingCard card) const { return slots_.at(placeOf(card)); }

    const DraftRules* rules_;
    std::array<Slot, 56> slots_;
    QList<PlayingCard> cards_;
    int spareJokers_ = 0;
    bool mayDiscardJokers_;
    bool splitsHands_;
};

/// The places in `turned` of the cards in hand, and of the kept jokers that have no unit yet.
QList<int> cardsInHand(const Draft& draft);
QList<int> openJokers(const Draft& draft);

} // namespace vedette
