#include "core/session/topic.h"
#include "core/session/turn_sequence.h"

namespace vedette {

Topic cardsTopic() {
    return {};
}
bool usesCards(const Session&) {
    return false;
}
bool continueMove(Step&) {
    return false;
}
void dealMove(Step&) {}

} // namespace vedette
