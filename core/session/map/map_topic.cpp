#include "core/session/map/map_actions.h"
#include "core/session/odds_subject.h"

namespace vedette {

Topic mapTopic() {
    return {.actions = tableActions() + pieceActions(), .oddsSubjects = terrainOddsSubjects};
}

} // namespace vedette
