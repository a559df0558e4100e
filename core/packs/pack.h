// A rule pack as it was read from its one TOML file. Each mechanism has its own section of rules.
#pragma once

#include "core/base/length.h"
#include "core/base/origin.h"
#include "core/base/shared.h"
#include "core/base/value.h"

#include <QStringList>

#include <array>
#include <optional>

namespace vedette {

struct TableRules;
struct ArmyRules;
struct TerrainRules;
struct CommandRules;
struct DealRules;
struct ArrivalRules;
struct EventRules;

/// The jobs of which a game has one provider. Tables, events and arrivals add up instead.
enum class Role { Armies, Terrain, Commanders, Deal, Clock };
constexpr auto enumNames(Role) {
    return std::array{"armies", "terrain", "commanders", "deal", "clock"};
}

/// A setting of the rules. Expressions know it by its id.
struct PackOption {
    enum class Type { Flag, Number, Choice, Text };
    struct Choice {
        Value value;
        QString label;
    };

    QString id;
    QString title;
    QString about;
    Type type = Type::Flag;
    Value usual;
    QList<Choice> choices;
    int least = 0;
    int most = 0;
    bool atSetup = false; ///< shown when a game is started; the others are kept out of the way
    Origin origin = Origin::Published;

    /// A value as typed: "yes", a number, or a choice or its label. Refuses anything else.
    Value read(const QString& typed) const;
    QString labelOf(const Value& value) const;
};

struct PackSide {
    QString id;
    QString name;
};

/// A ready-made game on the start page.
struct Preset {
    QString title;
    QString about;
    QStringList with; ///< other packs that it ticks
    int order = 0;
};

struct Pack {
    QString id;
    QString title;
    QString about;
    QString credit;
    Origin origin = Origin::Mine;
    std::optional<Measure> measure; ///< what its author measures in
    QStringList required;
    QList<PackOption> options;
    QList<PackSide> sides;
    std::optional<Preset> preset;
    QList<Role> roles; ///< added by the readers of the sections

    Shared<TableRules> tables;
    Shared<ArmyRules> army;
    Shared<TerrainRules> terrain;
    Shared<CommandRules> command;
    Shared<DealRules> deal;
    Shared<ArrivalRules> arrivals;
    Shared<EventRules> events;

    QString text;
    QString file;
    QList<std::shared_ptr<const Pack>> requiredPacks;

    /// This pack, and then all that it requires, however indirectly: where its ids are looked up.
    QList<const Pack*> scope() const;
};

using PackPointer = std::shared_ptr<const Pack>;

} // namespace vedette
