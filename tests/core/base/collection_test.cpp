#include "core/base/collection.h"
#include "core/base/shared.h"
#include "tests/support/checks.h"

namespace vedette::test {
namespace {

struct Tent {
    Id<Tent> id;
    QString name;
};

TEST(Collection, NeverGivesAnIdTwice) {
    Collection<Tent> camp;
    const auto first = camp.add({});
    camp.remove(first);
    camp.clear();
    EXPECT_NE(camp.add({}), first);
    EXPECT_EQ(camp.find(first), nullptr);
    EXPECT_THAT(refusalOf([&] { camp.edit(first); }), Says("has the id 1"));
}

TEST(Collection, FindsThingsAfterTheOrderChanges) {
    Collection<Tent> camp;
    for (const char* name : {"a", "b", "c"})
        camp.add({.name = name});
    camp.move({3}, -5);
    camp.remove({1});
    EXPECT_EQ(camp.indexOf({3}), 0);
    EXPECT_EQ(camp[{2}].name, "b");
}

TEST(Collection, RefusesAnIdThatIsMissingOrDoubled) {
    EXPECT_THROW(Collection<Tent>(QList<Tent>{{.id = {1}}, {.id = {1}}}), Refusal);
    EXPECT_THROW(Collection<Tent>(QList<Tent>{Tent{}}), Refusal);
}

TEST(Shared, EditingACopyLeavesTheOriginal) {
    const Shared<Tent> original(Tent{.name = "a"});
    Shared<Tent> copy = original;
    EXPECT_TRUE(copy.isSharedWith(original));
    copy.edit().name = "b";
    EXPECT_FALSE(copy.isSharedWith(original));
    EXPECT_EQ(original->name, "a");
}

} // namespace
} // namespace vedette::test
