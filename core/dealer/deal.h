// The part of a session that holds this move's cards.
#pragma once

namespace vedette {

struct Deal {
    int position = 0;

    bool operator==(const Deal&) const = default;
    static void fields(auto& self, auto&& field) { field("position", self.position); }
};

} // namespace vedette
