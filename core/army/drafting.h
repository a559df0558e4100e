// A force by cards, a stage at a time. Hands are turned card by card, and some of each are kept, first for the
// starting force and then for the reinforcements. A joker holds a place until the end.
#pragma once

#include "core/army/draft_deck.h"
#include "core/army/muster.h"

namespace vedette {

class Drafting {
public:
    Drafting(Muster& muster, const DraftDeck& deck, Draft& draft) : muster_(muster), deck_(deck), draft_(draft) {}

    /// Takes a fresh deck, and allots the mandatory units. Refuses, saying what is lacking, if the figures can't do.
    void begin(const DraftPlan& plan);
    DraftStage stage() const { return deck_.stageOf(draft_); }
    /// Does what is due: turns a card that counts, keeps some of a hand, reshuffles, or settles the jokers.
    void advance();
    /// Advances until the draft is finished.
    void complete();

    /// A card that the player drew from a real pack. Refuses if no card is due.
    void turn(PlayingCard card);
    /// By their places in the hand, from 0. Refuses a wrong number, and the discard of a joker that must be kept.
    void keep(const QList<int>& places);

private:
    void allot(const DraftPlan& plan);
    void drawCard();
    /// What the card stands for, given the force and the hand so far.
    TurnedCard read(PlayingCard card);
    void chooseType(const CardMeaning& meaning, TurnedCard& turned);
    QString breakTie(const QStringList& tied, const TurnedCard& turned);
    int held(const QString& type) const;
    bool isOwned(const QString& type) const;
    bool canField(PlayingCard card) const;
    /// The limit that one more of the type would break.
    std::optional<int> limitReached(const QString& type) const;

    void chooseFromHand();
    QList<int> reinforcingAmong(const QList<int>& kept);
    void enlist(const TurnedCard& card);
    /// False if the player declines, or no discard would help.
    bool reshuffle();
    void settleJokers();
    QList<int> layOut(const QList<PlayingCard>& pool);
    void rollForJoker(int joker, const QList<int>& layout);
    void giveUp(int missing);
    void finishIfDue();

    Muster& muster_;
    const DraftDeck& deck_;
    Draft& draft_;
};

/// Why the figures can't make up the plan's force, in words; empty if they may.
QString lackingForCards(const MusterTerms& terms, const DraftDeck& deck, const DraftPlan& plan);

/// "Q♠ Light tank", "Joker".
QString turnedInWords(const TurnedCard& card);

} // namespace vedette
