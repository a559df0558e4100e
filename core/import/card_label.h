// Playing cards at the head of a row: "Ace of Spades", "Black 2-7", "Hearts", "Q♥", "J, Q or K", "Jokers".
#pragma once

#include <QString>

#include <optional>

namespace vedette {

struct CardLabel {
    int ranks = 0; ///< how many it names; 0 if it names only suits
    int suits = 0; ///< likewise; a colour is two
    int jokers = 0;
    bool byColour = false;
    bool onlyNumbers = false; ///< "2-7" might as well be a roll

    /// In an ordinary pack.
    int count() const { return jokers > 0 ? jokers : (ranks > 0 ? ranks : 13) * (suits > 0 ? suits : 4); }
};

std::optional<CardLabel> cardLabelOf(const QString& cell);

struct ImportedTable;
/// Sets how many cards each row of a deck stands for, by its label and by what the text around says of the deck.
void countCards(ImportedTable& deck, const QString& around);

} // namespace vedette
