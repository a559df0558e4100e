#include "core/packs/toml_tree.h"

#include "core/base/tr.h"

#include <QLocale>
#include <QRegularExpression>

#include <toml++/toml.h>

#include <algorithm>
#include <optional>
#include <sstream>

namespace vedette {
namespace {

TextPlace placeFromToml(const toml::source_position& position) {
    return {std::max(1, static_cast<int>(position.line)), std::max(1, static_cast<int>(position.column))};
}

template <class Printable>
QString printedByToml(const Printable& value) {
    std::ostringstream out;
    out << value;
    return QString::fromStdString(out.str());
}

void copyTomlScalar(const toml::node& node, TomlValue& value) {
    using Type = TomlValue::Type;
    if (const auto* text = node.as_string()) {
        value.type = Type::Text;
        value.text = QString::fromStdString(text->get());
    } else if (const auto* integer = node.as_integer()) {
        value.type = Type::Integer;
        value.text = QString::number(integer->get());
    } else if (const auto* decimal = node.as_floating_point()) {
        value.type = Type::Decimal;
        value.text = QString::number(decimal->get(), 'f', QLocale::FloatingPointShortest);
    } else if (const auto* flag = node.as_boolean()) {
        value.type = Type::Flag;
        value.text = flag->get() ? "true" : "false";
    } else {
        value.type = Type::Moment;
        value.text = node.is_date()   ? printedByToml(node.as_date()->get())
                     : node.is_time() ? printedByToml(node.as_time()->get()).left(5)
                                      : printedByToml(node.as_date_time()->get()).left(16).replace(u'T', u' ');
    }
}

TomlValue copyTomlNode(const toml::node& node) {
    TomlValue value{.begin = placeFromToml(node.source().begin), .end = placeFromToml(node.source().end)};
    value.keyPlace = value.begin;
    if (const auto* table = node.as_table()) {
        value.isInline = table->is_inline();
        for (const auto& [key, item] : *table) {
            TomlValue& child = value.children.emplace_back(copyTomlNode(item));
            child.key = QString::fromUtf8(key.data(), static_cast<qsizetype>(key.length()));
            child.keyPlace = placeFromToml(key.source().begin);
        }
        std::ranges::sort(value.children, {}, &TomlValue::keyPlace);
    } else if (const auto* array = node.as_array()) {
        value.type = TomlValue::Type::List;
        for (const toml::node& item : *array)
            value.children.push_back(copyTomlNode(item));
        value.isInline = !array->is_array_of_tables() || value.children.front().isInline;
    } else {
        copyTomlScalar(node, value);
    }
    return value;
}

// toml++ recurses once for each part of a dotted key, and a long enough one overflows the stack. Counting the dots
// outside quotes would need a parser; no line of a real pack has this many at all.
std::optional<int> lineWithTooManyDots(const QString& text) {
    constexpr int mostDots = 1000;
    int line = 1;
    int dots = 0;
    for (const QChar letter : text) {
        if (letter == u'\n') {
            ++line;
            dots = 0;
        } else if (letter == u'.' && ++dots > mostDots) {
            return line;
        }
    }
    return std::nullopt;
}

QString syntaxAdvice(const QString& text, TextPlace place) {
    const QString line = text.section(u'\n', place.line - 1, place.line - 1);
    static const QRegularExpression curlyQuotes(R"(=\s*[\[{]?\s*[“”„‘’])");
    static const QRegularExpression bareText(R"(^\s*[\w-]+\s*=\s*[^\s"'\[{])");
    if (line.contains(curlyQuotes))
        return Tr::tr("; a text needs straight quotes (\"), not a word processor's curly ones");
    return line.contains(bareText) ? Tr::tr("; a text needs quotes round it") : QString();
}

} // namespace

std::variant<TomlValue, PackFault> parseToml(const QString& text, const QString& file) {
    const QByteArray utf8 = text.toUtf8();
    if (utf8.size() > mostPackBytes)
        return PackFault{file, {}, Tr::tr("the pack is larger than the limit of 2 MB")};
    if (const auto line = lineWithTooManyDots(text))
        return PackFault{file, {*line, 1}, Tr::tr("this line has more than the limit of 1,000 dots")};
    try {
        return copyTomlNode(toml::parse(std::string_view(utf8.constData(), static_cast<size_t>(utf8.size()))));
    } catch (const toml::parse_error& error) {
        const TextPlace place = placeFromToml(error.source().begin);
        static const QRegularExpression preamble("^Error while parsing [^:]*: ");
        const QString cause = QString::fromStdString(std::string(error.description())).remove(preamble);
        return PackFault{file, place, cause + syntaxAdvice(text, place)};
    }
}

} // namespace vedette
