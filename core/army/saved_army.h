// Commands and units apart from any game: what is saved for another evening, pasted in, or duplicated.
#pragma once

#include "core/army/armies.h"

namespace vedette {

inline constexpr qsizetype largestSavedArmy = 4 << 20;

/// Its ids are its own. Each command comes after its superior.
struct SavedArmy {
    int format = 0;
    QString name;
    QStringList notes;
    QList<Command> commands;
    QList<Unit> units;

    bool operator==(const SavedArmy&) const = default;
    static void fields(auto& self, auto&& field) {
        field("format", self.format);
        field("name", self.name);
        field("notes", self.notes);
        field("commands", self.commands);
        field("units", self.units);
    }
};

/// These give the troops as they would be before a battle: all present, with no counters, flags or casualties.
SavedArmy savedArmy(const Armies& armies, SideId side);
SavedArmy savedPart(const Armies& armies, Target top);

QByteArray printSavedArmy(const SavedArmy& army);
/// `what` names the text in a refusal.
SavedArmy parseSavedArmy(const QString& text, const QString& what);

/// Adds them to a side, under a command or none, with new ids and tags. Gives the commands, and then the units.
QList<Target> enlist(Armies& armies, const SavedArmy& army, SideId side, CommandId under);

} // namespace vedette
