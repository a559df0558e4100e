// The rolls that the player typed lately, and those that he keeps. They last from game to game.
#pragma once

#include <QStringList>

namespace vedette::ui {

inline constexpr int mostRecentRolls = 20;
inline constexpr int mostFavouriteRolls = 12;

/// The latest first.
QStringList recentRolls();
void rememberRoll(const QString& text);

QStringList favouriteRolls();
bool isFavouriteRoll(const QString& text);
/// Adds it, or takes it away. Refuses one too many.
void toggleFavouriteRoll(const QString& text);

} // namespace vedette::ui
