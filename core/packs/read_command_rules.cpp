#include "core/packs/sections.h"

namespace vedette {

void readCommandRules(const PackNode&, Pack&) {}

} // namespace vedette
