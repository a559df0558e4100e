#include "core/packs/rulebook.h"

#include "core/base/enum_names.h"
#include "core/base/refusal.h"
#include "core/base/spelling.h"
#include "core/base/tr.h"

namespace vedette {

const Pack* Rulebook::provider(Role role) const {
    if (const Pack* picked = pack(providers.value(nameOf(role))); picked && picked->roles.contains(role))
        return picked;
    const auto first =
        std::ranges::find_if(packs, [role](const PackPointer& one) { return one->roles.contains(role); });
    return first == packs.end() ? nullptr : first->get();
}

QList<PackPointer> Rulebook::rivals(Role role) const {
    QList<PackPointer> offering = packs;
    offering.removeIf([role](const PackPointer& one) { return !one->roles.contains(role); });
    QStringList builtOn;
    for (const PackPointer& one : std::as_const(offering))
        builtOn += one->required;
    offering.removeIf([&](const PackPointer& one) { return builtOn.contains(one->id) && one.get() != provider(role); });
    return offering;
}

const Pack* Rulebook::pack(const QString& id) const {
    const auto found = std::ranges::find(packs, id, &Pack::id);
    return found == packs.end() ? nullptr : found->get();
}

QList<PackOption> Rulebook::allOptions() const {
    QList<PackOption> all;
    for (const PackPointer& one : packs) {
        for (const PackOption& declared : one->options) {
            if (std::ranges::find(all, declared.id, &PackOption::id) == all.end())
                all << declared;
        }
    }
    return all;
}

PackOption Rulebook::option(const QString& id) const {
    QStringList ids;
    for (const PackOption& declared : allOptions()) {
        if (folded(declared.id) == folded(id))
            return declared;
        ids << declared.id;
    }
    throw Refusal(Tr::tr("these packs have no option \"%1\"%2").arg(id, suggestion(id, ids)));
}

QList<PackSide> Rulebook::sides() const {
    QList<const Pack*> candidates;
    if (const Pack* armies = provider(Role::Armies))
        candidates = armies->scope();
    for (const PackPointer& one : packs)
        candidates << one.get();
    for (const Pack* candidate : std::as_const(candidates)) {
        if (!candidate->sides.isEmpty())
            return candidate->sides;
    }
    return {{"blue", Tr::tr("Blue")}, {"red", Tr::tr("Red")}};
}

} // namespace vedette
