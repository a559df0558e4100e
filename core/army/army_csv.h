// Army lists and the player's figures as spreadsheets. A refusal names the row.
#pragma once

#include "core/army/owned_figures.h"
#include "core/base/id.h"

namespace vedette {

inline constexpr int mostUnitPoints = 10'000;

/// Every side's units, one a row.
QByteArray armiesCsv(const Armies& armies, const ArmyRules& rules);

/// Units without ids, each with its side, and with its command if the side has one of that name. `usualSide` has the
/// rows of a list that names no sides. Where the rules have types, any other is refused unless it is marked "own type".
QList<Unit> readArmiesCsv(const QString& text, const ArmyRules& rules, const Armies& armies, SideId usualSide);

/// Whether it is a list that has no column for the side.
bool lacksSides(const QString& text);

QByteArray figuresCsv(const OwnedFigures& owned, const Armies& armies);
OwnedFigures readFiguresCsv(const QString& text, const ArmyRules& rules, const Armies& armies);

/// "Veteran, Shields", as the rules spell those that they know.
QStringList readTraits(const QString& text, const ArmyRules& rules);

} // namespace vedette
