#include "core/session/topic.h"
#include "core/session/turn_sequence.h"

namespace vedette {

Topic arrivalsTopic() {
    return {};
}
void checkArrivals(Step&) {}

} // namespace vedette
