#include "core/session/forces/missing_armies.h"

#include "core/army/army_rules.h"
#include "core/session/forces/army_lists.h"
#include "core/session/forces/continue_draft.h"
#include "core/session/forces/force_actions.h"
#include "core/session/roster/raise_formations.h"
#include "core/session/step.h"
#include "core/session/turn_sequence.h"

namespace vedette {

bool raisesByCounts(const Session& session) {
    const Pack* provider = session.rules->provider(Role::Armies);
    return provider && provider->army->forces.isEmpty() && raisesFormations(*provider);
}

bool lacksArmies(const Session& session) {
    return session.armies->units.isEmpty() && usesCards(session) && !draftingSide(session) &&
           (raisesByCounts(session) || !armyRulesOf(session).forces.isEmpty());
}

bool rollMissingArmies(Step& step) {
    if (!lacksArmies(step.session))
        return false;
    rollArmies(step);
    return true;
}

} // namespace vedette
