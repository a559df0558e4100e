// What the player types in the dock: an expression, with or without a label for the log. "Volley: 12d6 4+".
#pragma once

#include "core/dice/expression.h"
#include "core/session/action.h"

namespace vedette::ui {

struct TypedRoll {
    explicit TypedRoll(const QString& text);

    /// Throws NotationError, whose column is in the whole text; an unknown name is one too.
    Expression parsed(const Names& names) const;
    Action action() const;

    QString label;
    QString dice; ///< with spaces where the label stood
};

} // namespace vedette::ui
