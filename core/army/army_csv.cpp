#include "core/army/army_csv.h"

#include "core/army/armies.h"
#include "core/army/army_list.h"
#include "core/army/headed_sheet.h"
#include "core/base/spelling.h"

#include <QRegularExpression>

namespace vedette {
namespace {

constexpr qsizetype mostSheetUnits = 5000;

QStringList typeHeadings() {
    return {"type", "unittype", "trooptype", "unit", "units", "troops", "figure", "figures"};
}
QStringList sideHeadings() {
    return {"side", "army", "force", "nation"};
}
QStringList countHeadings() {
    return {"count", "owned", "number", "quantity", "qty", "no", "howmany", "units"};
}

QString groupWord(Presence presence) {
    return presence == Presence::OnTable ? "starting" : presence == Presence::Awaited ? "reinforcement" : "struck off";
}

Presence groupNamed(const QString& typed) {
    const QString word = folded(typed);
    if (word.isEmpty() || word.startsWith("start") || word == "ontable" || word == "initial")
        return Presence::OnTable;
    if (word.startsWith("reinforce") || word == "awaited")
        return Presence::Awaited;
    if (word == "struckoff")
        return Presence::StruckOff;
    throw Refusal(Tr::tr("the group must be starting, reinforcement or struck off, not \"%1\"").arg(typed));
}

Unit unitOfRow(const HeadedRow& row, const ArmyRules& rules) {
    const QString typed = row.text("type");
    Unit unit = rules.recruit(rules.types.isEmpty() || row.flag("owntype") ? typed : knownType(typed, rules));
    unit.name = row.text("name");
    if (unit.name.isEmpty() && unit.type.isEmpty())
        throw Refusal(Tr::tr("a unit needs a type or a name"));
    if (!row.text("traits").isEmpty()) {
        const QStringList traits =
            folded(row.text("traits")) == "none" ? QStringList() : readTraits(row.text("traits"), rules);
        unit.points += rules.pointsOfTraits(traits) - rules.pointsOfTraits(unit.traits);
        unit.traits = traits;
    }
    unit.points = row.number("points", mostUnitPoints).value_or(unit.points);
    if (!row.text("quality").isEmpty())
        unit.quality = row.text("quality");
    if (!row.text("arm").isEmpty())
        unit.arm = row.text("arm");
    unit.presence = groupNamed(row.text("group"));
    unit.hasOfficer = row.flag("officer");
    unit.source = Tr::tr("from a list");
    return unit;
}

} // namespace

QByteArray armiesCsv(const Armies& armies, const ArmyRules& rules) {
    QList<QStringList> rows{{"Side", "Tag", "Name", "Type", "Traits", "Points", "Group", "Officer", "Quality", "Arm",
                             "Command", "Own type"}};
    for (const Side& side : armies.sides) {
        for (const Unit& unit : unitsOfSide(armies, side.id)) {
            const UnitType* type = rules.type(unit.type);
            const bool lostItsTraits = unit.traits.isEmpty() && type && !type->traits.isEmpty();
            const bool hasCommand = armies.commands.find(unit.command) != nullptr;
            rows.append({side.name, unit.tag, unit.name, unit.type, lostItsTraits ? "none" : unit.traits.join(", "),
                         QString::number(unit.points), groupWord(unit.presence), unit.hasOfficer ? "yes" : "",
                         unit.quality, unit.arm, hasCommand ? armies.nameOf({.command = unit.command}) : QString(),
                         type || rules.types.isEmpty() ? "" : "yes"});
        }
    }
    return writeCsv(rows);
}

QList<Unit> readArmiesCsv(const QString& text, const ArmyRules& rules, const Armies& armies, SideId usualSide) {
    const QList<QStringList> columns{typeHeadings(),
                                     sideHeadings(),
                                     countHeadings(),
                                     {"name", "unitname", "unit"},
                                     {"traits", "trait", "specialrules"},
                                     {"points", "pts", "cost"},
                                     {"group"},
                                     {"officer"},
                                     {"quality"},
                                     {"arm"},
                                     {"command"},
                                     {"owntype"}};
    QHash<std::pair<SideId, QString>, CommandId> commands;
    for (const Command& command : armies.commands)
        commands.insert({command.side, folded(armies.nameOf({.command = command.id}))}, command.id);
    QList<Unit> units;
    SideId side = usualSide;
    readHeadedSheet(text, columns, [&](const HeadedRow& row) {
        if (!row.text("side").isEmpty())
            side = armies.sideNamed(row.text("side"));
        if (row.text("type").isEmpty() && row.text("name").isEmpty() && row.text("count").isEmpty())
            return;
        if (!side)
            throw Refusal(Tr::tr("no side is named; add a column \"Side\""));
        Unit unit = unitOfRow(row, rules);
        unit.side = side;
        if (!row.text("command").isEmpty())
            unit.command = commands.value({side, folded(row.text("command"))});
        units.insert(units.size(), row.number("count", mostUnitsInAForce).value_or(1), unit);
        if (units.size() > mostSheetUnits)
            throw Refusal(Tr::tr("a game holds at most %1 units").arg(mostSheetUnits));
    });
    if (units.isEmpty())
        throw Refusal(Tr::tr("the list has no units under its headings"));
    return units;
}

bool lacksSides(const QString& text) {
    bool lacks = false;
    readHeadedSheet(text, {typeHeadings(), sideHeadings(), countHeadings()},
                    [&](const HeadedRow& row) { lacks = !row.has("side"); });
    return lacks;
}

QByteArray figuresCsv(const OwnedFigures& owned, const Armies& armies) {
    QList<QStringList> rows{{"Side", "Type", "Count"}};
    for (const OwnedLot& lot : owned)
        rows.append({lot.side.isEmpty() ? "Either" : armies.sides[armies.sideNamed(lot.side)].name, lot.type,
                     QString::number(lot.count)});
    return writeCsv(rows);
}

OwnedFigures readFiguresCsv(const QString& text, const ArmyRules& rules, const Armies& armies) {
    static const QStringList shared{"", "either", "both", "any", "shared"};
    OwnedFigures owned;
    readHeadedSheet(text, {typeHeadings(), sideHeadings(), countHeadings()}, [&](const HeadedRow& row) {
        if (!row.has("count"))
            throw Refusal(Tr::tr("no count is given; add a column \"Count\""));
        if (row.text("type").isEmpty() && row.text("count").isEmpty())
            return;
        const QString type = knownFigure(row.text("type"), rules);
        const QString side = shared.contains(folded(row.text("side")))
                                 ? QString()
                                 : armies.sides[armies.sideNamed(row.text("side"))].key;
        const auto count = row.number("count", mostFiguresOwned);
        if (!count)
            return;
        const auto same =
            std::ranges::find_if(owned, [&](const OwnedLot& lot) { return lot.side == side && lot.type == type; });
        if (same == owned.end())
            owned.append({side, type, *count});
        else
            same->count = std::min(mostFiguresOwned, same->count + *count);
    });
    return owned;
}

QStringList readTraits(const QString& text, const ArmyRules& rules) {
    constexpr qsizetype longest = 200;
    static const QRegularExpression between("[,;]");
    if (text.size() > longest)
        throw Refusal(Tr::tr("a unit's traits have at most %1 characters").arg(longest));
    QStringList traits;
    for (const QString& typed : text.split(between)) {
        const UnitTrait* known = rules.traitTyped(typed);
        traits << (known ? known->name : typed.simplified());
    }
    traits.removeAll(QString());
    traits.removeDuplicates();
    return traits;
}

} // namespace vedette
