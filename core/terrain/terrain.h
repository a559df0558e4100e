// The part of a session that holds the table and what stands on it.
#pragma once

#include "core/base/length.h"

namespace vedette {

struct Terrain {
    Length width = Length::feet(6);
    Length depth = Length::feet(4);

    bool operator==(const Terrain&) const = default;
    static void fields(auto& self, auto&& field) {
        field("width", self.width);
        field("depth", self.depth);
    }
};

} // namespace vedette
