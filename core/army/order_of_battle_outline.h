// The first half of reading an order of battle: from its text to a tree of lines, before any is known as a unit.
#pragma once

#include "core/army/order_of_battle.h"

#include <optional>

namespace vedette {

struct OutlineLine {
    int line = 0;
    int parent = -1;
    QString name;
    QStringList details; ///< what follows the name, in brackets, after commas or in other cells
    /// What a spreadsheet's headings say outright: "side", "level", "leader", "type", "quality", "count", a trait's id.
    QMap<QString, QString> stated;
};

struct ArmyOutline {
    QList<OutlineLine> lines; ///< each after its parent
    QStringList notes;
};

[[noreturn]] void refuseLine(int line, const QString& why);
/// The place of the level that a name holds, such as "3rd Division"; or -1.
qsizetype levelNamedIn(const QString& name, const ArmyVocabulary& words);
/// The side of a line such as "Blue" or "The Blue Army".
SideId sideNamedIn(const QString& name, const ArmyVocabulary& words);
/// Takes "1/45th (infantry, veteran)" apart.
void splitDetails(const QString& text, OutlineLine& line);

/// Nothing, unless it is a spreadsheet with a column for each level of command.
std::optional<ArmyOutline> outlineOfColumns(const QString& text, const ArmyVocabulary& words);
ArmyOutline outlineOfIndents(const QString& text, const ArmyVocabulary& words);

/// What a column's heading stands for: a key of `stated`, "name", or "level:" and a level. Empty if it is unknown.
QString meaningOfHeading(const QString& heading, const ArmyVocabulary& words);

} // namespace vedette
