// What a fuzz target does with a session that was accepted: whatever is read must also be safe to play.
#pragma once

#include "core/session/session.h"

#include <QStringList>

namespace vedette::test {

/// Describes the session, and plays these actions and then a few random ones. Any may be refused. Aborts if a step
/// would not come back from the file as it was.
void exercise(Session session, QStringList actions, quint64 seed);

} // namespace vedette::test
