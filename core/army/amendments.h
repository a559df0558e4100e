// The changes that a force's rules make once its units are known: traits given, and units exchanged.
#pragma once

#include "core/army/muster.h"

namespace vedette {

/// Makes each in order, and says so. One that the player's figures do not allow is left out. With a budget, so is
/// one that would go over it, or that changes which units there are.
void amendForce(Muster& muster, std::optional<int> budget = std::nullopt);

/// Under which a side's record holds the roll of an amendment, from 1.
QString amendmentKey(qsizetype number);

/// Takes back what amendForce did, by the muster's record.
void undoAmendments(Muster& muster);

/// The units with the traits that amendments are sure to give them.
QList<Unit> withSureTraits(QList<Unit> units, const MusterTerms& terms);

} // namespace vedette
