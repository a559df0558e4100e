#include "core/session/topic.h"

namespace vedette {

Topic tablesTopic() {
    return {};
}

} // namespace vedette
