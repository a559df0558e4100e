// Enums that files and arguments spell out. Beside such an enum, which counts from zero, stands
//
//     constexpr auto enumNames(Pace) { return std::array{"walk", "trot"}; }
#pragma once

#include <QStringList>

#include <array>
#include <optional>

namespace vedette {

template <class Enum>
concept NamedEnum = requires(Enum value) { enumNames(value); };

template <NamedEnum Enum>
QString nameOf(Enum value) {
    return enumNames(value).at(static_cast<size_t>(value));
}

template <NamedEnum Enum>
QStringList namesOf() {
    const auto names = enumNames(Enum{});
    return {names.begin(), names.end()};
}

template <NamedEnum Enum>
std::optional<Enum> enumNamed(QStringView name) {
    const auto names = enumNames(Enum{});
    for (size_t i = 0; i < names.size(); ++i) {
        if (name.compare(QLatin1String(names[i]), Qt::CaseInsensitive) == 0)
            return static_cast<Enum>(i);
    }
    return std::nullopt;
}

} // namespace vedette
