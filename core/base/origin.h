// Whose a value in a pack is. A stand-in is ours, put where the article lacks one; it is never shown as the author's.
#pragma once

#include <array>

namespace vedette {

enum class Origin { Published, StandIn, Mine };
constexpr auto enumNames(Origin) {
    return std::array{"published", "stand-in", "mine"};
}

} // namespace vedette
