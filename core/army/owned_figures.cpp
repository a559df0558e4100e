#include "core/army/owned_figures.h"

#include "core/army/armies.h"
#include "core/army/army_list.h"

namespace vedette {

QStringList figureNames(const ArmyRules& rules) {
    QStringList names = rules.typeNames();
    for (const UnitTrait& trait : rules.traits) {
        if (trait.isFigure)
            names << trait.name;
    }
    return names;
}

QString knownFigure(const QString& typed, const ArmyRules& rules) {
    const UnitTrait* trait = rules.typeTyped(typed) ? nullptr : rules.traitTyped(typed);
    return trait && trait->isFigure ? trait->name : knownType(typed, rules);
}

OwnedFigures readOwnedFigures(const QString& text, const ArmyRules& rules, const Armies& armies) {
    constexpr qsizetype mostLots = 2000;
    if (text.count(u';') + text.count(u',') >= mostLots)
        throw Refusal(Tr::tr("a list of figures has at most %1 entries").arg(mostLots));
    OwnedFigures owned;
    for (const QString& list : text.split(u';')) {
        const qsizetype colon = list.indexOf(u':');
        const QString side = colon < 0 ? QString() : armies.sides[armies.sideNamed(list.left(colon).trimmed())].key;
        for (const UnitLot& lot : readUnitLots(list.mid(colon + 1), rules, mostFiguresOwned))
            owned.append({side, knownFigure(lot.type, rules), lot.count});
    }
    return owned;
}

QString ownedFiguresText(const OwnedFigures& owned) {
    QStringList lots;
    for (const OwnedLot& lot : owned)
        lots << (lot.side.isEmpty() ? QString() : lot.side + ": ") + QString::number(lot.count) + u' ' + lot.type;
    return lots.join("; ");
}

Tally figuresLeftFor(const QString& side, const OwnedFigures& owned, const QMap<QString, Tally>& fielded) {
    QMap<QString, Tally> bySide;
    for (const OwnedLot& lot : owned)
        bySide[lot.side][lot.type] += std::clamp(lot.count, 0, mostFiguresOwned);
    Tally shared = bySide.take(QString());
    for (auto lot = shared.begin(); lot != shared.end(); ++lot) {
        for (auto other = fielded.begin(); other != fielded.end(); ++other) {
            const int borrowed = other.value().value(lot.key()) - bySide.value(other.key()).value(lot.key());
            if (other.key() != side && borrowed > 0)
                *lot = std::max(0, *lot - borrowed);
        }
    }
    return combined(shared, bySide.value(side));
}

QMap<QString, Tally> fieldedBySide(const Armies& armies, const ArmyRules& rules) {
    QMap<QString, Tally> fielded;
    for (const Side& side : armies.sides)
        fielded.insert(side.key, tallyOf(unitsOfSide(armies, side.id), rules));
    return fielded;
}

} // namespace vedette
