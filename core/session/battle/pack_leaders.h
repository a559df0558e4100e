// The leaders that a game's packs bring. They stand among the armies' commands, where the player may change them.
#pragma once

#include "core/base/value.h"

namespace vedette {

struct Command;
struct PackLeader;
struct Rulebook;
struct Session;

/// Adds, removes and re-rates them as far as the packs and options differ from the `earlier` rules.
void bringLeaders(Session& session, const Rulebook& earlier);

/// The one that the pack brought, or else one of that name whom the player entered. Null if he is kept on paper.
const Command* commandOfLeader(const Session& session, const PackLeader& leader);

Values ratingsAtStart(const PackLeader& leader, const Rulebook& rules);

} // namespace vedette
