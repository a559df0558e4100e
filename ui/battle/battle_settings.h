// The rows of the battle's set-up, which stay to be corrected during play.
#pragma once

#include "ui/battle/battle_section.h"

namespace vedette::ui {

/// Empty in a game without a clock.
QList<BattleRow> clockRows(Desk& desk);
/// The packs' standing changes.
QList<BattleRow> standingChangeRows(const Desk& desk);
/// The variants, the events that are switched off, and which lists events may pick from. Empty without events.
QList<BattleRow> eventSettingRows(Desk& desk);

/// For the menu: the list, and then whether it is complete.
void askWhichListIsComplete(Desk& desk);

} // namespace vedette::ui
