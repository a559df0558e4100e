// A side's card draft as it stands between two steps, and afterwards as the record of how the force came about.
#pragma once

#include "core/army/playing_card.h"

#include <QMap>

#include <array>

namespace vedette {

enum class DraftFate {
    InHand,
    Kept,
    Discarded,
    Replaced,   ///< it did not count, and another was drawn in its place
    Reshuffled, ///< a discard that went back into the deck
};
constexpr auto enumNames(DraftFate) {
    return std::array{"in-hand", "kept", "discarded", "replaced", "reshuffled"};
}

struct TurnedCard {
    PlayingCard card;
    int hand = 0; ///< from 1; 0 in the jokers' layout
    DraftFate fate = DraftFate::InHand;
    QString type; ///< fixed when it is turned; a joker has none until it is settled
    QString why;
    bool reinforces = false;

    bool operator==(const TurnedCard&) const = default;
    static void fields(auto& self, auto&& field) {
        field("card", self.card);
        field("hand", self.hand);
        field("fate", self.fate);
        field("type", self.type);
        field("why", self.why);
        field("reinforces", self.reinforces);
    }
};

struct Draft {
    int starting = 0;       ///< the units still to be drawn for the starting force,
    int reinforcements = 0; ///< and for the reinforcements
    int hand = 1;
    QList<PlayingCard> deck; ///< not yet drawn; their order means nothing
    QList<TurnedCard> turned;
    QMap<QString, int> figures; ///< the most that the player can field of a type
    QMap<QString, int> limits;  ///< the most that the player's army list allows
    QString arrives;            ///< when the reinforcements come; left empty, it is asked at the end
    bool finished = false;

    bool operator==(const Draft&) const = default;
    static void fields(auto& self, auto&& field) {
        field("starting", self.starting);
        field("reinforcements", self.reinforcements);
        field("hand", self.hand);
        field("deck", self.deck);
        field("turned", self.turned);
        field("figures", self.figures);
        field("limits", self.limits);
        field("arrives", self.arrives);
        field("finished", self.finished);
    }
};

} // namespace vedette
