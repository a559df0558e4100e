#include "core/session/topic.h"

#include "core/session/odds_subject.h"

namespace vedette {

const QList<Topic>& topics() {
    static const QList<Topic> all{generalTopic(), tablesTopic(), forcesTopic(),   rosterTopic(),
                                  mapTopic(),     battleTopic(), arrivalsTopic(), cardsTopic()};
    return all;
}

QList<OddsSubject> oddsSubjects(const Session& session) {
    QList<OddsSubject> subjects;
    for (const Topic& topic : topics()) {
        if (topic.oddsSubjects)
            subjects += topic.oddsSubjects(session);
    }
    return subjects;
}

} // namespace vedette
