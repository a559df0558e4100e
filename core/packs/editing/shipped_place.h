// Which value of a shipped pack a value in the player's copy came from, though rows were added and removed since.
#pragma once

#include "core/packs/editing/pack_text.h"

#include <optional>

namespace vedette {

/// A bare text is the same as a table that has only that `text`.
bool sameButForOrigin(const TomlValue& a, const TomlValue& b);

/// Nothing for a value that the player added.
std::optional<TomlPath> placeInShipped(const PackText& copy, const TomlPath& path, const PackText& shipped);

} // namespace vedette
