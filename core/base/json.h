// Values to and from JSON, through one strict reader that names the path of what it refuses.
//
// It takes bool, integers, double, QString, named enums, std::optional, QList, QMap by QString, and two kinds of ours:
//
//   a record   lists its fields:  static void fields(auto& self, auto&& field) { field("name", self.name); ... }
//   a wrapper  is kept as another type:  X stored() const;  static T fromStored(X);
//
// A field that is absent keeps its default, which is how a record gains a field without a migration.
#pragma once

#include "core/base/enum_names.h"
#include "core/base/refusal.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QJsonValue>
#include <QList>
#include <QMap>

#include <concepts>
#include <limits>
#include <optional>

namespace vedette {

/// Where the reader is: a chain of steps on the stack, put into words only for a refusal.
struct JsonPath {
    const JsonPath* parent = nullptr;
    QAnyStringView key;
    qsizetype index = -1;

    QString toString() const;
    [[noreturn]] void refuse(const QString& why) const;
    void expect(const QJsonValue& json, QJsonValue::Type type) const;
    qint64 integer(const QJsonValue& json, qint64 least, qint64 most) const;
    qsizetype oneOf(const QJsonValue& json, const QStringList& names) const;
};

/// Any JSON value as compact text, and back. `what` names the text in a refusal.
QByteArray printJson(const QJsonValue& json);
QJsonValue parseJson(const QByteArray& text, const QString& what);

namespace json_detail {
template <class T, template <class...> class Template>
inline constexpr bool isA = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool isA<Template<Arguments...>, Template> = true;

template <class T>
concept Wrapper = requires(const T& value) { T::fromStored(value.stored()); };
} // namespace json_detail

template <class T>
QJsonValue toJson(const T& value) {
    using namespace json_detail;
    if constexpr (std::same_as<T, bool> || std::same_as<T, double> || std::same_as<T, QString> ||
                  std::same_as<T, QJsonValue>) {
        return value;
    } else if constexpr (std::integral<T>) {
        return static_cast<qint64>(value);
    } else if constexpr (NamedEnum<T>) {
        return nameOf(value);
    } else if constexpr (Wrapper<T>) {
        return toJson(value.stored());
    } else if constexpr (isA<T, std::optional>) {
        return value ? toJson(*value) : QJsonValue();
    } else if constexpr (isA<T, QList>) {
        QJsonArray array;
        for (const auto& item : value)
            array.append(toJson(item));
        return array;
    } else if constexpr (isA<T, QMap>) {
        QJsonObject object;
        for (auto item = value.begin(); item != value.end(); ++item)
            object.insert(item.key(), toJson(item.value()));
        return object;
    } else {
        QJsonObject object;
        T::fields(value, [&](const char* key, const auto& field) { object.insert(QLatin1String(key), toJson(field)); });
        return object;
    }
}

template <class T>
T fromJson(const QJsonValue& json, const JsonPath& path = {}) {
    using namespace json_detail;
    if constexpr (std::same_as<T, QJsonValue>) {
        return json;
    } else if constexpr (std::same_as<T, bool>) {
        path.expect(json, QJsonValue::Bool);
        return json.toBool();
    } else if constexpr (std::same_as<T, double>) {
        path.expect(json, QJsonValue::Double);
        return json.toDouble();
    } else if constexpr (std::same_as<T, QString>) {
        path.expect(json, QJsonValue::String);
        return json.toString();
    } else if constexpr (std::integral<T>) {
        static_assert(std::is_signed_v<T> || sizeof(T) < sizeof(qint64), "JSON loses digits: store it as text");
        return static_cast<T>(path.integer(json, std::numeric_limits<T>::min(), std::numeric_limits<T>::max()));
    } else if constexpr (NamedEnum<T>) {
        static const QStringList names = namesOf<T>();
        return static_cast<T>(path.oneOf(json, names));
    } else if constexpr (Wrapper<T>) {
        const auto stored = fromJson<std::remove_cvref_t<decltype(std::declval<const T&>().stored())>>(json, path);
        try {
            return T::fromStored(stored);
        } catch (const Refusal& refusal) {
            path.refuse(refusal.message());
        }
    } else if constexpr (isA<T, std::optional>) {
        return json.isNull() ? T() : T(fromJson<typename T::value_type>(json, path));
    } else if constexpr (isA<T, QList>) {
        path.expect(json, QJsonValue::Array);
        const QJsonArray array = json.toArray();
        T list;
        list.reserve(array.size());
        for (qsizetype i = 0; i < array.size(); ++i)
            list.append(fromJson<typename T::value_type>(array[i], {&path, {}, i}));
        return list;
    } else if constexpr (isA<T, QMap>) {
        path.expect(json, QJsonValue::Object);
        const QJsonObject object = json.toObject();
        T map;
        for (auto item = object.begin(); item != object.end(); ++item) {
            const QString key = item.key();
            map.insert(key, fromJson<typename T::mapped_type>(item.value(), {&path, key}));
        }
        return map;
    } else {
        path.expect(json, QJsonValue::Object);
        const QJsonObject object = json.toObject();
        T record{};
        T::fields(record, [&]<class Field>(const char* key, Field& field) {
            if (const QJsonValue item = object.value(QLatin1String(key)); !item.isUndefined())
                field = fromJson<Field>(item, {&path, key});
        });
        return record;
    }
}

} // namespace vedette
