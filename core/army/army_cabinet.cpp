#include "core/army/army_cabinet.h"

#include "core/army/armies.h"
#include "core/base/files.h"
#include "core/base/json.h"

#include <QFileInfo>

namespace vedette {

ArmyCabinet ArmyCabinet::load(const QString& path) {
    constexpr qint64 largest = 1'000'000;
    if (!QFileInfo::exists(path))
        return {};
    const JsonPath file{.key = path};
    const auto cabinet = fromJson<ArmyCabinet>(parseJson(readFile(path, largest), path), file);
    if (cabinet.format != ArmyCabinet().format)
        throw Refusal(Tr::tr("%1 was written by a later version of the program").arg(path));
    return cabinet;
}

void ArmyCabinet::save(const QString& path) const {
    writeFile(path, printJson(toJson(*this)));
}

QString ArmyCabinet::pathFor(const QString& packId) {
    return dataFolder("figures") + u'/' + packId + ".json";
}

OwnedFigures ArmyCabinet::figuresIn(const Armies& armies, const ArmyRules& rules) const {
    const QStringList names = figureNames(rules);
    OwnedFigures known = figures;
    known.removeIf([&](const OwnedLot& lot) {
        const bool hasSide = lot.side.isEmpty() || std::ranges::count(armies.sides, lot.side, &Side::key) > 0;
        return !hasSide || !names.contains(lot.type);
    });
    return known;
}

} // namespace vedette
