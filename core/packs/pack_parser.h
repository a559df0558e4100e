// From a pack's text to its rules.
#pragma once

#include "core/packs/pack.h"
#include "core/packs/pack_fault.h"

#include <functional>

namespace vedette {

inline constexpr int packFormat = 1;

/// Gives a pack that another requires, or refuses.
using PackFinder = std::function<PackPointer(const QString& id)>;

struct ParsedPack {
    PackPointer pack; ///< as much as could be read, even with faults; never null
    QList<PackFault> faults;

    /// The pack; or a refusal with its faults, a line each.
    PackPointer sound() const;
};

/// `file` is only what faults call it.
ParsedPack parsePack(const QString& text, const QString& file, const PackFinder& find);

} // namespace vedette
