// The part of a session that holds the turn, the clock, and whatever is in force or still to come.
#pragma once

#include "core/base/collection.h"
#include "core/events/arrival.h"

namespace vedette {

struct Battle {
    int turn = 0; ///< the game turn, from 1; 0 while the game is set up
    bool ended = false;
    Collection<Arrival> arrivals;

    bool operator==(const Battle&) const = default;
    static void fields(auto& self, auto&& field) {
        field("turn", self.turn);
        field("ended", self.ended);
        field("arrivals", self.arrivals);
    }
};

} // namespace vedette
