#include "core/session/roster/raise_formations.h"

#include "core/base/tr.h"
#include "core/session/step.h"

namespace vedette {

bool raisesFormations(const Pack&) {
    return false;
}

void raiseFormations(Step&) {
    throw Refusal(Tr::tr("the rules of this game give no order of battle"));
}

} // namespace vedette
