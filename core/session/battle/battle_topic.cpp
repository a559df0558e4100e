#include "core/events/battle.h"
#include "core/session/battle/run_event.h"
#include "core/session/now.h"
#include "core/session/step.h"
#include "core/session/topic.h"
#include "core/session/turn_sequence.h"

namespace vedette {

Topic battleTopic() {
    return {};
}
void endTurn(Step&) {}
void advanceTurn(Step& step) {
    ++step.session.battle.edit().turn;
    step.log({.kind = LogKind::Turn, .text = Tr::tr("%1 begins.").arg(whenOf(step.session)), .routine = true});
}
void openTurn(Step&) {}
void runEvent(Step&, const QString&, const QString&, const Values&, SideId) {}
void cardTurned(Step&) {}
std::optional<QString> clockWords(const Session&) {
    return std::nullopt;
}
Values battleValues(const Session& session) {
    return {{"turn", session.battle->turn}};
}

} // namespace vedette
