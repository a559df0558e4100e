// A card of an ordinary pack, as packs and files write it ("QS", "10H", "red-joker") and as players type it.
#pragma once

#include <QList>
#include <QString>

#include <compare>

namespace vedette {

struct PlayingCard {
    enum class Suit { Spades, Clubs, Hearts, Diamonds };

    int rank = 0;             ///< ace 1 to king 13; 0 is a joker
    Suit suit = Suit::Spades; ///< of a joker, only its colour counts

    bool isJoker() const { return rank == 0; }
    bool isRed() const { return suit >= Suit::Hearts; }
    /// "A", "10", "Q".
    QString rankSign() const;
    /// "Q♠", "Joker".
    QString label() const;

    auto operator<=>(const PlayingCard&) const = default;
    QString stored() const;
    static PlayingCard fromStored(const QString& stored);
};

/// A pack's cards: "QS", "AS AH", "2S-7S", "jokers". Refuses anything else.
QList<PlayingCard> readPlayingCards(const QString& text);

/// The cards that a player drew from a real pack, each once: "7 black queen, rk joker 10♣". A suit stands for its
/// colour if `deck` lacks that very card. Refuses one that is not in `deck`, or that could be either of two.
QList<PlayingCard> typedPlayingCards(const QString& text, QList<PlayingCard> deck);

} // namespace vedette
