// The part of a session that tables and decks remember.
#pragma once

#include "core/base/value.h"

namespace vedette {

struct Piles {
    Values remembered;

    bool operator==(const Piles&) const = default;
    static void fields(auto& self, auto&& field) { field("remembered", self.remembered); }
};

} // namespace vedette
