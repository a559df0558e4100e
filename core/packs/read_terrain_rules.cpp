#include "core/packs/sections.h"

namespace vedette {

void readTerrainRules(const PackNode&, Pack&) {}

} // namespace vedette
