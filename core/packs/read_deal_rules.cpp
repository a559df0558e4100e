#include "core/packs/sections.h"

namespace vedette {

void readDealRules(const PackNode&, Pack&) {}

} // namespace vedette
