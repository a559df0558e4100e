// Reading an order of battle as people write one: an indented list, or the cells of a spreadsheet.
#pragma once

#include "core/army/saved_army.h"

namespace vedette {

inline constexpr qsizetype longestOrderOfBattle = 1 << 20;

/// The words that mean something in this game.
struct ArmyVocabulary {
    struct Type {
        QString name;
        QStringList words;
    };
    struct Trait {
        QString id;
        QString title;
        QStringList rows;
    };

    QList<Side> sides;
    QStringList levels; ///< the highest first; not empty
    QStringList qualities;
    QList<Type> types;
    QList<Trait> traits;
};

struct ListedForce {
    SideId side; ///< none if the list does not say
    SavedArmy army;
};

struct OrderOfBattle {
    QList<ListedForce> forces;
    QStringList notes; ///< what was left out, and why
};

/// Refuses a list that can be read in two ways, by its line.
OrderOfBattle readOrderOfBattle(const QString& text, const ArmyVocabulary& words);

} // namespace vedette
