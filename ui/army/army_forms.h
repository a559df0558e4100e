// The tab's forms. Each function returns at once.
#pragma once

#include "core/base/id.h"

namespace vedette::ui {

class Desk;
class MyCabinet;

void openNewUnitForm(Desk& desk, SideId side);
void openUnitForm(Desk& desk, UnitId unit);
void openFiguresForm(Desk& desk, MyCabinet& cabinet);
void openDraftPlanForm(Desk& desk, MyCabinet& cabinet);

} // namespace vedette::ui
