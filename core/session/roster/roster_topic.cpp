#include "core/session/topic.h"

namespace vedette {

Topic rosterTopic() {
    return {};
}

} // namespace vedette
