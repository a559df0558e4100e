#include "core/army/order_of_battle_outline.h"

#include "core/army/word_search.h"

#include <QRegularExpression>

namespace vedette {

void refuseLine(int line, const QString& why) {
    throw Refusal(Tr::tr("line %1: %2").arg(QString::number(line), why));
}

qsizetype levelNamedIn(const QString& name, const ArmyVocabulary& words) {
    const WordSearch search(name);
    for (qsizetype place = words.levels.size() - 1; place >= 0; --place) {
        if (search.holds(words.levels[place]))
            return place;
    }
    return -1;
}

SideId sideNamedIn(const QString& name, const ArmyVocabulary& words) {
    static const QRegularExpression padding("^the\\s+|\\s+(army|forces?|side)$",
                                            QRegularExpression::CaseInsensitiveOption);
    const WordSearch whole(name);
    const WordSearch bare(QString(name).remove(padding));
    for (const Side& side : words.sides) {
        if (whole.is(side.name) || bare.is(side.name) || bare.is(side.key))
            return side.id;
    }
    return {};
}

void splitDetails(const QString& text, OutlineLine& line) {
    static const QRegularExpression between("[()\\[\\],;|]|:(?=\\s|$)|\\s[-–—]\\s");
    for (const QString& part : text.split(between)) {
        const QString words = part.simplified();
        if (line.name.isEmpty())
            line.name = words;
        else if (!words.isEmpty())
            line.details << words;
    }
}

QString meaningOfHeading(const QString& heading, const ArmyVocabulary& words) {
    static const QList<std::pair<QString, QStringList>> known{
        {"name", {"name", "unit", "unit name", "battalion", "regiment", "troops", "formation"}},
        {"side", {"side", "nation", "nationality"}},
        {"leader", {"leader", "commander", "general", "officer", "brigadier"}},
        {"type", {"type", "arm", "unit type", "troop type", "kind"}},
        {"quality", {"quality", "class", "grade", "morale", "rating", "experience"}},
        {"count", {"count", "quantity", "qty", "how many"}},
    };
    const WordSearch search(heading);
    for (const QString& level : words.levels) {
        if (search.is(level))
            return "level:" + level;
    }
    for (const ArmyVocabulary::Trait& trait : words.traits) {
        if (search.is(trait.title))
            return trait.id;
    }
    for (const auto& [meaning, headings] : known) {
        for (const QString& candidate : headings) {
            if (search.is(candidate))
                return meaning;
        }
    }
    return {};
}

} // namespace vedette
