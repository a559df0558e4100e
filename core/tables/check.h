// A roll with named modifiers and, if it can be passed or failed, a condition on its total.
#pragma once

#include "core/tables/table.h"

#include <optional>

namespace vedette {

struct Modifier {
    Phrase label; ///< "out of control", "{unit.quality}"
    std::optional<Expression> when;
    Expression value;
};

struct AppliedModifier {
    QString label;
    Number value;
};

/// Those that hold and are not zero.
QList<AppliedModifier> applyModifiers(const QList<Modifier>& modifiers, const Names& names);

struct Check {
    QString id;
    QString title;
    Expression roll;
    QList<Modifier> modifiers;
    std::optional<Expression> passes; ///< sees `total`, with the modifiers in it
    Values assumed;                   ///< values of its names, for when it is rolled or charted on its own
    Origin origin = Origin::Published;
};

struct CheckResult {
    Number total;
    bool passed = true;
    QString working; ///< "D6 shows 4, out of control +2"
    Answer answer;
};

/// In two halves, for a batch.
RollQuestion checkQuestion(const Check& check, const RollContext& context);
CheckResult settleCheck(const Check& check, const Names& names, const Rolled& rolled);
CheckResult rollCheck(const Check& check, const RollContext& context, Chance& chance);

} // namespace vedette
