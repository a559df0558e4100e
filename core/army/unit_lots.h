// Lists of units as people write them ("2 Spears, 1 x Bows and a Catapult"), and counting units by type.
#pragma once

#include "core/army/army_rules.h"

#include <QMap>

namespace vedette {

/// The most units that one list, table row or raised force may have.
inline constexpr int mostUnitsInAForce = 200;

/// How many there are of each type, and of each trait that takes a figure.
using Tally = QMap<QString, int>;

/// Types are spelt as the rules spell them; one that they lack stays as it was written. Refuses a count above `most`.
UnitLots readUnitLots(const QString& text, const ArmyRules& rules, int most = mostUnitsInAForce);
/// The rules' spelling of a type. Refuses one that they lack, with the nearest.
QString knownType(const QString& typed, const ArmyRules& rules);

/// "2 Spears and 1 Bows".
QString lotsInWords(const UnitLots& lots);
QString tallyInWords(const Tally& tally);
QList<Unit> recruitsOf(const UnitLots& lots, const ArmyRules& rules, const QString& source);

Tally tallyOf(const QList<Unit>& units, const ArmyRules& rules);
Tally combined(Tally tally, const Tally& more);
/// By how many the tally is above `most`, which puts no limit on what it does not name.
Tally excessOver(const Tally& tally, const Tally& most);
int countAmong(const Tally& tally, const QStringList& types);

} // namespace vedette
