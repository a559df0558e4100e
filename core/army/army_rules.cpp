#include "core/army/army_rules.h"

#include "core/army/armies.h"
#include "core/base/spelling.h"

#include <algorithm>

namespace vedette {
namespace {

template <class Thing>
const Thing* firstWhere(const QList<Thing>& things, const auto& fits) {
    const auto found = std::ranges::find_if(things, fits);
    return found == things.end() ? nullptr : &*found;
}

bool isSingularOrPluralOf(const QString& wanted, const QString& name) {
    const QString plain = folded(name);
    return wanted + u's' == plain || wanted == plain + u's';
}

} // namespace

const UnitType* ArmyRules::type(const QString& name) const {
    return firstWhere(types, [&](const UnitType& one) { return one.name == name; });
}

const UnitTrait* ArmyRules::trait(const QString& name) const {
    return firstWhere(traits, [&](const UnitTrait& one) { return one.name == name; });
}

const ForceRules* ArmyRules::forceOfSide(const QString& key) const {
    return firstWhere(forces, [&](const ForceRules& one) { return one.side == key; });
}

const UnitType* ArmyRules::typeTyped(const QString& typed) const {
    if (const UnitType* exact = type(typed))
        return exact;
    const QString wanted = folded(typed);
    if (wanted.isEmpty())
        return nullptr;
    const auto isWanted = [&](const QString& name) { return folded(name) == wanted; };
    if (const UnitType* spelt = firstWhere(types, [&](const UnitType& one) {
            return isWanted(one.name) || std::ranges::any_of(one.spellings, isWanted);
        }))
        return spelt;
    return firstWhere(types, [&](const UnitType& one) { return isSingularOrPluralOf(wanted, one.name); });
}

const UnitTrait* ArmyRules::traitTyped(const QString& typed) const {
    const QString wanted = folded(typed);
    if (const UnitTrait* spelt = firstWhere(traits, [&](const UnitTrait& one) { return folded(one.name) == wanted; }))
        return spelt;
    return firstWhere(traits, [&](const UnitTrait& one) { return isSingularOrPluralOf(wanted, one.name); });
}

QStringList ArmyRules::typeNames() const {
    QStringList names;
    for (const UnitType& one : types)
        names << one.name;
    return names;
}

Unit ArmyRules::recruit(const QString& typeName) const {
    const UnitType* known = type(typeName);
    if (!known)
        return {.type = typeName};
    return {.type = typeName,
            .arm = known->arm,
            .quality = known->quality,
            .points = known->points + pointsOfTraits(known->traits),
            .traits = known->traits};
}

int ArmyRules::pointsOfTraits(const QStringList& names) const {
    int points = 0;
    for (const QString& name : names) {
        if (const UnitTrait* known = trait(name))
            points += known->points;
    }
    return points;
}

void ArmyRules::give(Unit& unit, const QString& traitName) const {
    if (unit.traits.contains(traitName))
        return;
    unit.traits << traitName;
    unit.points += pointsOfTraits({traitName});
}

void ArmyRules::takeAway(Unit& unit, const QString& traitName) const {
    if (unit.traits.removeOne(traitName))
        unit.points -= pointsOfTraits({traitName});
}

} // namespace vedette
