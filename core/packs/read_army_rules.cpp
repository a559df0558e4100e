#include "core/packs/sections.h"

namespace vedette {

void readArmyRules(const PackNode&, Pack&) {}

} // namespace vedette
