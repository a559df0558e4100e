// Answers as a player types them, in the window and on the command line.
#pragma once

#include "core/dice/die.h"

#include <QStringList>

namespace vedette {

/// The place of the face that a typed number means, or -1. A die with special faces, such as +1 +2 +3 0 0 -1 -2 -3,
/// also takes the number on the ordinary die that stands in for it, provided that the two readings never disagree.
int placeOfTyped(const Die& die, int number);

/// "4,3" or "4 3". Refuses anything but whole numbers.
QList<int> typedFaces(const QString& text);

/// The places of the options named, by label or by number from 1, with commas between; or "none".
/// An option that is an empty text cannot be picked. Refuses what matches none.
QList<int> typedPlaces(const QString& text, const QStringList& options);

} // namespace vedette
