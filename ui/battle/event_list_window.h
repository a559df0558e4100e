// The game's random events in a list, to switch them off or on, or to run one without a check.
#pragma once

namespace vedette::ui {

class Desk;

void showEventList(Desk& desk);

} // namespace vedette::ui
