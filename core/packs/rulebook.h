// The packs of one game put together, with the options that the player chose.
#pragma once

#include "core/packs/pack.h"

namespace vedette {

struct Rulebook {
    QList<PackPointer> packs;         ///< as listed, and then those that they require
    Values options;                   ///< every option of every pack, chosen or usual
    QMap<QString, QString> providers; ///< a role's name, and the pack that the player picked for it

    /// The pack that the player picked for a role, or else the first that offers it. Null if none does.
    const Pack* provider(Role role) const;
    /// The packs to pick a provider from. One that another of them builds on is left out.
    QList<PackPointer> rivals(Role role) const;
    const Pack* pack(const QString& id) const;
    /// In the packs' order. Packs that declare the same id share the option.
    QList<PackOption> allOptions() const;
    /// Refuses one that is unknown.
    PackOption option(const QString& id) const;
    /// Those of the armies' provider, or else of the first pack that names any, or else two of our own.
    QList<PackSide> sides() const;
};

} // namespace vedette
