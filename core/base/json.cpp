#include "core/base/json.h"

#include "core/base/tr.h"

#include <QJsonDocument>

namespace vedette {

QString JsonPath::toString() const {
    const QString before = parent ? parent->toString() : QString();
    if (index >= 0)
        return before + u'[' + QString::number(index) + u']';
    return before.isEmpty() || key.isEmpty() ? before + key.toString() : before + u'.' + key.toString();
}

void JsonPath::refuse(const QString& why) const {
    const QString place = toString();
    throw Refusal(place.isEmpty() ? why : place + ": " + why);
}

void JsonPath::expect(const QJsonValue& json, QJsonValue::Type type) const {
    if (json.type() == type)
        return;
    switch (type) {
    case QJsonValue::Bool:
        refuse(Tr::tr("expected true or false"));
    case QJsonValue::Double:
        refuse(Tr::tr("expected a number"));
    case QJsonValue::String:
        refuse(Tr::tr("expected a text"));
    case QJsonValue::Array:
        refuse(Tr::tr("expected a list"));
    default:
        refuse(Tr::tr("expected an object"));
    }
}

qint64 JsonPath::integer(const QJsonValue& json, qint64 least, qint64 most) const {
    const qint64 whole = json.toInteger(0);
    if (whole != json.toInteger(1) || whole < least || whole > most)
        refuse(Tr::tr("expected a whole number from %1 to %2").arg(least).arg(most));
    return whole;
}

qsizetype JsonPath::oneOf(const QJsonValue& json, const QStringList& names) const {
    const qsizetype found = json.isString() ? names.indexOf(json.toString()) : -1;
    if (found < 0)
        refuse(Tr::tr("expected one of: %1").arg(names.join(", ")));
    return found;
}

// QJsonDocument takes only lists and objects, so a value travels inside a list of one.
QByteArray printJson(const QJsonValue& json) {
    QJsonArray wrapped;
    wrapped.append(json);
    const QByteArray text = QJsonDocument(wrapped).toJson(QJsonDocument::Compact);
    return text.mid(1, text.size() - 2);
}

QJsonValue parseJson(const QByteArray& text, const QString& what) {
    QJsonParseError error;
    const QJsonArray wrapped = QJsonDocument::fromJson('[' + text + ']', &error).array();
    if (error.error != QJsonParseError::NoError) {
        const qsizetype line = text.left(std::max(0, error.offset - 1)).count('\n') + 1;
        throw Refusal(
            Tr::tr("%1 is not valid JSON: %2 on line %3").arg(what, error.errorString(), QString::number(line)));
    }
    if (wrapped.size() != 1)
        throw Refusal(Tr::tr("%1 is not one JSON value").arg(what));
    return wrapped.first();
}

} // namespace vedette
