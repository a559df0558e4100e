// What the player settles before a card draft, and keeps from game to game.
#pragma once

#include "core/army/unit_lots.h"

namespace vedette {

inline constexpr int mostUnitsDrafted = 50;

struct DraftPlan {
    QList<MandatoryUnit> mandatory;
    int starting = 0;       ///< the units to draw for the starting force,
    int reinforcements = 0; ///< and for the reinforcements
    Tally limits;           ///< the most of a type that the player's army list allows
    QString arrives;        ///< when the reinforcements come; left empty, it is asked in each game

    static DraftPlan usual(const DraftRules& rules) { return {rules.mandatory, rules.starting, rules.reinforcements}; }

    bool operator==(const DraftPlan&) const = default;
    static void fields(auto& self, auto&& field) {
        field("mandatory", self.mandatory);
        field("starting", self.starting);
        field("reinforcements", self.reinforcements);
        field("limits", self.limits);
        field("arrives", self.arrives);
    }
};

} // namespace vedette
