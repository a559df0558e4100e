// A player who tries every action there is, with arguments that are likely to fit the game.
#pragma once

#include "core/chance/generator.h"
#include "core/session/action.h"
#include "core/session/session.h"

namespace vedette::test {

/// An action of that name. It may well be refused.
Action randomAction(const QString& name, const Session& session, Generator& generator);

} // namespace vedette::test
