#include "core/tables/table_scope.h"

#include "core/base/tr.h"

namespace vedette {

Rollable TableScope::follow(const QString& id, const QString& fromPack) const {
    for (const bool own : {true, false}) {
        for (const Source& source : sources) {
            if ((source.pack == fromPack) != own)
                continue;
            Rollable found{source.pack, source.rules->table(id), source.rules->deck(id)};
            if (found.table || found.deck)
                return found;
        }
    }
    throw Refusal(Tr::tr("there is no table or deck \"%1\"").arg(id));
}

} // namespace vedette
