// The figures that the player owns. A type that is not listed has no limit.
#pragma once

#include "core/army/unit_lots.h"

namespace vedette {

struct Armies;

inline constexpr int mostFiguresOwned = 9999;

/// Enough figures for so many units of a type.
struct OwnedLot {
    QString side; ///< its key; empty for figures that either side may use, though not both at once
    QString type; ///< or a trait that takes a figure
    int count = 0;

    bool operator==(const OwnedLot&) const = default;
    static void fields(auto& self, auto&& field) {
        field("side", self.side);
        field("type", self.type);
        field("count", self.count);
    }
};
using OwnedFigures = QList<OwnedLot>;

/// The rules' types, and then their traits that take a figure.
QStringList figureNames(const ArmyRules& rules);
/// The rules' spelling of one of those. Refuses anything else, with the nearest.
QString knownFigure(const QString& typed, const ArmyRules& rules);

/// An action's argument: "blue: 4 Riders, 0 Cannon; 6 Spears". A list without a side is for either.
OwnedFigures readOwnedFigures(const QString& text, const ArmyRules& rules, const Armies& armies);
QString ownedFiguresText(const OwnedFigures& owned);

/// The most that a side can field, once the others have taken what they field; `fielded` is by the sides' keys.
Tally figuresLeftFor(const QString& side, const OwnedFigures& owned, const QMap<QString, Tally>& fielded);
QMap<QString, Tally> fieldedBySide(const Armies& armies, const ArmyRules& rules);

} // namespace vedette
