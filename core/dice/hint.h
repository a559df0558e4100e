// Expressions that are valid, but probably not what was meant.
#pragma once

#include "core/dice/expression.h"

namespace vedette {

/// A sentence on the first doubtful part, with what to write instead; empty if there is none.
QString hintFor(const Expression& expression);

} // namespace vedette
