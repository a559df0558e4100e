// The part of a session that tables and decks remember. Tables and decks are known by "pack/id", cards by their text
// and rows by their rolls, so that an edited pack finds its piles again.
#pragma once

#include "core/base/value.h"

#include <QStringList>

namespace vedette {

struct DeckPiles {
    QStringList hand;
    QStringList discards;

    bool operator==(const DeckPiles&) const = default;
    static void fields(auto& self, auto&& field) {
        field("hand", self.hand);
        field("discards", self.discards);
    }
};

/// A result that stays in view, such as the weather.
struct StandingResult {
    QString text;
    QStringList names; ///< the remembered values that go with it

    bool operator==(const StandingResult&) const = default;
    static void fields(auto& self, auto&& field) {
        field("text", self.text);
        field("names", self.names);
    }
};

struct Piles {
    Values remembered;
    QMap<QString, QStringList> usedRows;
    QMap<QString, int> lastRows; ///< the place of the row or card that last came up
    QMap<QString, DeckPiles> decks;
    QMap<QString, StandingResult> standing; ///< by label

    bool operator==(const Piles&) const = default;
    static void fields(auto& self, auto&& field) {
        field("remembered", self.remembered);
        field("usedRows", self.usedRows);
        field("lastRows", self.lastRows);
        field("decks", self.decks);
        field("standing", self.standing);
    }
};

} // namespace vedette
