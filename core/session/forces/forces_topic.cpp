#include "core/session/topic.h"

namespace vedette {

Topic forcesTopic() {
    return {};
}

} // namespace vedette
