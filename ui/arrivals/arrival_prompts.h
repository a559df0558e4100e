// What the Now bar asks before an arrival is made.
#pragma once

#include <QString>

namespace vedette {
struct Session;
}

namespace vedette::ui {

class Desk;

/// A game without a rule for lost units takes up the first installed pack that has one.
void askWhoIsLost(Desk& desk);
void askForReinforcements(Desk& desk);

/// "Blue: Ada's brigade, on turn 4, at the ford", or what is wrong with the line.
QString readingOfArrivalLine(const Session& session, const QString& line);
QString exampleOfArrivalLine(const Session& session);

} // namespace vedette::ui
