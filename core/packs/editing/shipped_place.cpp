#include "core/packs/editing/shipped_place.h"

#include <algorithm>
#include <span>

namespace vedette {
namespace {

using TomlItems = std::span<const TomlValue>;

qsizetype keysBesidesOrigin(const TomlValue& table) {
    return std::ranges::count_if(table.children, [](const TomlValue& child) { return child.key != u"origin"; });
}

qsizetype sharedValues(const TomlValue& a, const TomlValue& b) {
    return std::ranges::count_if(a.children, [&](const TomlValue& child) {
        const TomlValue* other = tomlChild(&b, child.key);
        return child.key != u"origin" && other != nullptr && sameButForOrigin(child, *other);
    });
}

/// Items that are unchanged anchor the two lists to each other; a changed one came from between the same anchors.
const TomlValue* shippedItem(TomlItems copy, const TomlValue* item, TomlItems shipped) {
    if (const QString id = tomlText(*item, "id"); !id.isEmpty()) {
        const auto found = std::ranges::find(shipped, id, [](const TomlValue& other) { return tomlText(other, "id"); });
        return found == shipped.end() ? nullptr : &*found;
    }
    for (auto next = copy.begin(); next != copy.end(); ++next) {
        const auto same =
            std::ranges::find_if(shipped, [&](const TomlValue& other) { return sameButForOrigin(*next, other); });
        if (same == shipped.end())
            continue;
        if (&*next == item)
            return &*same;
        if (&*next > item) {
            copy = {copy.begin(), next};
            shipped = {shipped.begin(), same};
            break;
        }
        copy = {next + 1, copy.end()};
        shipped = {same + 1, shipped.end()};
    }
    if (copy.size() == shipped.size())
        return &shipped[static_cast<size_t>(item - copy.data())];
    const auto likest =
        std::ranges::max_element(shipped, {}, [&](const TomlValue& other) { return sharedValues(*item, other); });
    return likest == shipped.end() || sharedValues(*item, *likest) == 0 ? nullptr : &*likest;
}

} // namespace

bool sameButForOrigin(const TomlValue& a, const TomlValue& b) {
    using Type = TomlValue::Type;
    if (a.type == Type::Table && b.type == Type::Table)
        return keysBesidesOrigin(a) == keysBesidesOrigin(b) && sharedValues(a, b) == keysBesidesOrigin(a);
    if (a.type == Type::Table && b.type == Type::Text)
        return keysBesidesOrigin(a) == 1 && tomlText(a, "text") == b.text;
    return a.text == b.text && std::ranges::equal(a.children, b.children, sameButForOrigin);
}

std::optional<TomlPath> placeInShipped(const PackText& copy, const TomlPath& path, const PackText& shipped) {
    const TomlValue* own = copy.find({});
    const TomlValue* original = shipped.find({});
    TomlPath place;
    for (const QString& step : path) {
        const TomlValue* child = tomlChild(own, step);
        if (child == nullptr || own->type != original->type)
            return std::nullopt;
        const bool inList = own->type == TomlValue::Type::List;
        const TomlValue* match =
            inList ? shippedItem(own->children, child, original->children) : tomlChild(original, step);
        if (match == nullptr)
            return std::nullopt;
        place.append(inList ? QString::number(match - original->children.data()) : step);
        own = child;
        original = match;
    }
    return place;
}

} // namespace vedette
