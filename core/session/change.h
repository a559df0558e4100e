// A session as rows of JSON, one for each thing, and the rows that differ between two sessions. Undo, redo and the
// file all rest on this, so no action needs an inverse.
//
// A row's key is "part/field", or for a collection "part/field/id"; a collection's own row holds its order.
#pragma once

#include "core/session/session.h"

#include <QJsonValue>

namespace vedette {

struct Change {
    QString key;
    QJsonValue before; ///< null for a thing that is new
    QJsonValue after;  ///< null for a thing that is gone

    bool operator==(const Change&) const = default;
    static void fields(auto& self, auto&& field) {
        field("key", self.key);
        field("before", self.before);
        field("after", self.after);
    }
};

using SessionRows = QMap<QString, QJsonValue>;

SessionRows rowsOf(const Session& session);
QList<Change> changesBetween(const Session& before, const Session& after);
Parts partsOf(const SessionRows& rows);

/// The session with these rows in place of its own. Refuses a row that is damaged, by its key.
Session withRows(Session session, const SessionRows& rows);

/// Every part, as `vedette-cli show` prints it; the packs are given by their ids.
QJsonObject sessionJson(const Session& session);

} // namespace vedette
