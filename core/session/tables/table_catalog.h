// Every table, check and deck of a game's packs, and what each needs to be told before it is rolled.
#pragma once

#include "core/session/session.h"
#include "core/tables/consultation.h"

namespace vedette {

/// It keeps its rules alive, so it may go to another thread.
struct CatalogEntry : Rollable {
    TableScope scope;
    QString packTitle;
};

/// Pack by pack: its tables, its checks, its decks.
QList<CatalogEntry> tableCatalog(const Rulebook& rules);

/// By "pack/id", by id or by title. Refuses one that is unknown. `what` is "table", "check" or "deck".
CatalogEntry catalogEntry(const Rulebook& rules, const QString& what, const QString& typed);

struct CatalogInput : RollInput {
    Value usual;
};

/// Those that it and the tables under it declare, and then any other name that they use and the game does not give.
QList<CatalogInput> inputsOf(const CatalogEntry& entry, const Session& session);

/// What the player says at the roll: `modifier`, `column`, and the inputs by name. Refuses anything else.
/// `known` are the names of whoever the roll is for.
ConsultationRequest requestFor(const CatalogEntry& entry, const Session& session, const QMap<QString, QString>& typed,
                               const Values& known = {}, SideId side = {});

} // namespace vedette
