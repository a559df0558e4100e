#include "core/army/army_list.h"
#include "tests/support/checks.h"

namespace vedette::test {
namespace {

TEST(ArmyListGroups, SurvivorsAreNoLongerTheStartingForce) {
    QList<Unit> units{Unit{}, Unit{.presence = Presence::Awaited}};
    EXPECT_EQ(groupsOf(units).first().title, "Starting force");
    units.last().presence = Presence::StruckOff;
    EXPECT_EQ(groupsOf(units).first().title, "On the table");
}

} // namespace
} // namespace vedette::test
