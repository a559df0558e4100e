#include "core/packs/sections.h"

namespace vedette {

void readEventRules(const PackNode&, Pack&) {}

} // namespace vedette
