// A pack's tables, checks and decks.
#pragma once

#include "core/tables/check.h"
#include "core/tables/table.h"

namespace vedette {

struct TableRules {
    QList<Table> tables;
    QList<Check> checks;

    const Table* table(const QString& id) const;
    const Check* check(const QString& id) const;
};

} // namespace vedette
