#include "core/session/report/log_words.h"

#include "core/base/tr.h"

#include <QStringList>

namespace vedette {

QString logKindWord(LogKind kind) {
    const QStringList words{Tr::tr("Set-up"), Tr::tr("Army"),  Tr::tr("Terrain"), Tr::tr("Command"),
                            Tr::tr("Turn"),   Tr::tr("Card"),  Tr::tr("Unit"),    Tr::tr("Arrival"),
                            Tr::tr("Event"),  Tr::tr("Order"), Tr::tr("Roll"),    Tr::tr("Note")};
    return words.value(static_cast<int>(kind));
}

QString answerSourceWords(AnswerSource source) {
    switch (source) {
    case AnswerSource::Typed:
        return Tr::tr("typed in");
    case AnswerSource::RolledAgain:
        return Tr::tr("rolled again");
    case AnswerSource::Overruled:
        return Tr::tr("overruled");
    case AnswerSource::Program:
        break;
    }
    return {};
}

} // namespace vedette
