// The log's kinds and marks as a player reads them.
#pragma once

#include "core/base/log_entry.h"

namespace vedette {

QString logKindWord(LogKind kind);
/// "typed in", "rolled again" or "overruled"; empty for the program's own dice.
QString answerSourceWords(AnswerSource source);

} // namespace vedette
