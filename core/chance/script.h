// The answers that are known before a procedure runs, and who supplies the rest.
#pragma once

#include "core/base/answer.h"

#include <QMap>

namespace vedette {

struct Script {
    /// Faces of real dice, used in the order asked. A face that its die lacks is refused, and so is a surplus.
    QList<int> dice;
    /// By key, as typed: for a roll its faces ("4,3"); for a draw or a choice its labels, or their numbers from 1,
    /// with commas between; "yes" or "no"; "none". A key that is never asked is refused.
    QMap<QString, QString> typed;
    /// By key: answers given in the window, or kept from an earlier run. One whose subject has changed is ignored.
    /// One of the program's without values is rolled afresh, by its attempt.
    QMap<QString, Answer> kept;

    bool askForLuck = false;      ///< the player's own dice; otherwise the generator supplies what is missing
    bool askForDecisions = false; ///< otherwise they take their defaults
};

} // namespace vedette
