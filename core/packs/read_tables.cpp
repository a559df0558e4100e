#include "core/packs/sections.h"

namespace vedette {

void readTables(const PackNode&, Pack&) {}

} // namespace vedette
