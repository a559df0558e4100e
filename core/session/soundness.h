// What every rule and view may take for granted of a session, whatever file it came from.
#pragma once

#include "core/session/session.h"

namespace vedette {

/// Refuses a session in which these parts refer to things that are not there, or hold figures past all reason. It is
/// asked of every step before it is saved, so no game is ever saved that would then be refused.
void checkSoundness(const Session& session, Parts parts);

} // namespace vedette
