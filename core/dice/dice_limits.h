// The stated limits of the dice notation, each well above real use.
#pragma once

namespace vedette::dice_limits {

inline constexpr int characters = 2'000;
inline constexpr int nesting = 40;
inline constexpr int sides = 100'000;
inline constexpr int listedFaces = 1'000;
/// The largest face, either side of zero.
inline constexpr int face = 1'000'000;
inline constexpr int diceInPool = 10'000;
inline constexpr int modifiersOfPool = 10;
/// Rerolls and explosions included.
inline constexpr int diceInRoll = 200'000;
/// For each die that explodes.
inline constexpr int extraDice = 9;

} // namespace vedette::dice_limits
