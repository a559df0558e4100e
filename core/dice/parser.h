// From the text of an expression to its tree, by recursive descent.
#pragma once

#include "core/dice/syntax.h"

namespace vedette {

/// Throws NotationError.
Syntax parseNotation(const QString& text);

} // namespace vedette
