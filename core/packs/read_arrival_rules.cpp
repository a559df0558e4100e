#include "core/packs/sections.h"

namespace vedette {

void readArrivalRules(const PackNode&, Pack&) {}

} // namespace vedette
