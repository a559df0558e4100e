// What a typed tag or name matches, for the line beside a prompt.
#pragma once

#include "core/army/armies.h"
#include "core/base/tr.h"

namespace vedette::ui {

/// The first few by tag and name, and how many more there are.
inline QString matchesInWords(const Armies& armies, const QList<Target>& found) {
    constexpr qsizetype mostShown = 4;
    QStringList names;
    for (const Target target : found.mid(0, mostShown))
        names << armies.tagOf(target) + u' ' + armies.nameOf(target);
    if (found.size() > mostShown)
        names << Tr::tr("%1 more").arg(found.size() - mostShown);
    return names.join(" · ");
}

} // namespace vedette::ui
