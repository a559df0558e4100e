// The checks that set events off, in play and for their odds.
#pragma once

#include "core/events/event_rules.h"
#include "core/session/odds_subject.h"

namespace vedette {

class Step;

bool hasTriggers(const Session& session, TriggerTime at);
void fireTriggers(Step& step, TriggerTime at, SideId side);

/// One for each trigger. Its outcome is "no event", or what its table gives, as rolled.
QList<OddsSubject> triggerOddsSubjects(const Session& session);

} // namespace vedette
