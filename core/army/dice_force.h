// A force by dice: one roll on each of its tables, and then its amendments. A row that the player's figures do not
// allow, given the tables still to come, is rolled again among those that they do.
#pragma once

#include "core/army/muster.h"

namespace vedette {

/// Refuses, saying what is lacking, if the figures allow no force.
void rollForce(Muster& muster);

/// Replaces the units of one table, from 0, and works the amendments out afresh. The other units stay.
void rollForceTableAgain(Muster& muster, qsizetype table);

/// What the player would need for the nearest force by dice, in words; empty if one is possible.
QString lackingForDice(const MusterTerms& terms);

/// Under which a side's record holds a table's roll, in words.
QString forceTableKey(qsizetype table);

} // namespace vedette
