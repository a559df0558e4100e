// The Rules menu's own commands: the game's options, its units of measure, and adding a pack to it.
#pragma once

namespace vedette::ui {

class Desk;

void addRulesCommands(Desk& desk);

} // namespace vedette::ui
