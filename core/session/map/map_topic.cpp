#include "core/session/topic.h"

namespace vedette {

Topic mapTopic() {
    return {};
}

} // namespace vedette
