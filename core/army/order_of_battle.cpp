// The second half of reading: which lines are sides, commands and units, and what their details mean.
#include "core/army/order_of_battle.h"

#include "core/army/order_of_battle_outline.h"
#include "core/army/word_search.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace vedette {
namespace {

constexpr int longestListedName = 200;
constexpr int deepestListedLine = 32;

QString qualityCalled(const QString& text, const ArmyVocabulary& words) {
    const WordSearch search(text);
    const auto found =
        std::ranges::find_if(words.qualities, [&](const QString& quality) { return search.is(quality); });
    return found == words.qualities.end() ? QString() : *found;
}

QString typeNamedIn(const QString& text, const ArmyVocabulary& words) {
    const WordSearch search(text);
    QString name;
    qsizetype longest = 0;
    for (const ArmyVocabulary::Type& type : words.types) {
        if (const qsizetype length = search.longestOf(type.words).size(); length > longest) {
            name = type.name;
            longest = length;
        }
    }
    return name;
}

void settleOnce(QString& field, const QString& value, const OutlineLine& line) {
    if (value.isEmpty())
        return;
    if (!field.isEmpty() && field != value)
        refuseLine(line.line, Tr::tr("\"%1\" is both %2 and %3; keep one").arg(line.name, field, value));
    field = value;
}

// In a game that knows no types, the first detail is taken as the type and the second as the quality.
Unit listedUnit(const OutlineLine& line, const ArmyVocabulary& words) {
    Unit unit{.name = line.name};
    const QString type = line.stated.value("type");
    const QString quality = line.stated.value("quality");
    unit.type = typeNamedIn(type, words).isEmpty() ? type : typeNamedIn(type, words);
    unit.quality = qualityCalled(quality, words).isEmpty() ? quality : qualityCalled(quality, words);
    for (const QString& detail : line.details) {
        const QString itsType = typeNamedIn(detail, words);
        const QString itsQuality =
            itsType.isEmpty() ? qualityCalled(detail, words) : WordSearch(detail).longestOf(words.qualities);
        settleOnce(unit.type, itsType, line);
        // "Line infantry, Elite": a quality on its own outranks one that is part of a type.
        const auto isQuality = [&](const QString& other) { return !qualityCalled(other, words).isEmpty(); };
        if (itsType.isEmpty() || std::ranges::none_of(line.details, isQuality))
            settleOnce(unit.quality, itsQuality, line);
        if (!itsType.isEmpty() || !itsQuality.isEmpty())
            continue;
        const bool isWord = detail.front().isLetter();
        if (isWord && words.types.isEmpty() && unit.type.isEmpty())
            unit.type = detail;
        else if (isWord && words.qualities.isEmpty() && unit.quality.isEmpty())
            unit.quality = detail;
        else
            unit.traits << detail;
    }
    if (unit.type.isEmpty())
        unit.type = typeNamedIn(unit.name, words);
    if (unit.type.isEmpty() && !words.types.isEmpty())
        unit.type = words.types.first().name;
    return unit;
}

// Takes "3 x" off the front of the name, or "x3" off its end.
int takeUnitCount(Unit& unit, const OutlineLine& line) {
    static const QRegularExpression times("^(\\d+)\\s*[x×]\\s+|\\s+[x×]\\s*(\\d+)$");
    QString figure = line.stated.value("count", "1");
    if (const auto match = times.match(unit.name); match.hasMatch()) {
        figure = match.captured(match.lastCapturedIndex());
        unit.name.remove(match.capturedStart(), match.capturedLength());
    }
    const double count = figure.toDouble(); // a spreadsheet may write 2 as 2.0
    if (count != std::floor(count) || count < 1 || count > mostUnitsInGame)
        refuseLine(line.line,
                   Tr::tr("\"%1\" is not a count from 1 to %2").arg(figure, QString::number(mostUnitsInGame)));
    return static_cast<int>(count);
}

// "Brigade Merle", "Merle's Brigade", or "Merle" alone.
QString leaderNamedIn(const QString& name, const QString& level, const ArmyVocabulary& words) {
    static const QRegularExpression possessive("^(\\p{Lu}\\D*?)['’]s?\\s");
    static const QRegularExpression personal("^(?![IVX]+$)(?:(?:d['’]|de |du |von |van )?\\p{Lu})\\D+$");
    if (const auto match = possessive.match(name); match.hasMatch())
        return match.captured(1);
    QString rest = name.startsWith(level + u' ', Qt::CaseInsensitive) ? name.mid(level.size() + 1) : name;
    const QStringList impersonal{"wing",       "reserve",  "guard",     "vanguard", "rearguard", "centre",
                                 "center",     "left",     "right",     "column",   "group",     "force",
                                 "detachment", "regiment", "battalion", "company",  "platoon",   "squadron",
                                 "light",      "heavy",    "first",     "second",   "third",     "main"};
    const bool isPerson = personal.match(rest).hasMatch() && levelNamedIn(rest, words) < 0 &&
                          typeNamedIn(rest, words).isEmpty() && WordSearch(rest).longestOf(impersonal).isEmpty();
    return isPerson ? rest : QString();
}

// A row that several traits have, such as "Average", goes to the first that is still open.
bool takeTrait(Command& command, const QString& detail, const ArmyVocabulary& words, const QString& only = {}) {
    const WordSearch search(detail);
    bool known = false;
    for (const ArmyVocabulary::Trait& trait : words.traits) {
        const auto row = std::ranges::find_if(
            trait.rows, [&](const QString& text) { return search.is(text) || search.is(trait.title + u' ' + text); });
        if (row == trait.rows.end() || (!only.isEmpty() && only != trait.id))
            continue;
        known = true;
        if (!command.traits.contains(trait.id)) {
            command.traits.insert(trait.id, *row);
            break;
        }
    }
    return known;
}

bool isSumLine(const OutlineLine& line) {
    static const QRegularExpression sum("^(grand |sub-?)?totals?( \\d.*)?$", QRegularExpression::CaseInsensitiveOption);
    return sum.match(line.name).hasMatch();
}

class OutlineReader {
public:
    OutlineReader(const ArmyOutline& outline, const ArmyVocabulary& words)
        : lines_(outline.lines), words_(words), read_{.notes = outline.notes}, heights_(lines_.size()),
          places_(lines_.size()) {
        for (qsizetype i = lines_.size() - 1; i >= 0; --i) {
            if (const int parent = lines_[i].parent; parent >= 0)
                heights_[parent] = std::max(heights_[parent], heights_[i] + 1);
        }
    }

    OrderOfBattle read() {
        for (int i = 0; i < lines_.size(); ++i) {
            const OutlineLine& line = lines_[i];
            const auto isLong = [](const QString& text) { return text.size() > longestListedName; };
            if (isLong(line.name) || std::ranges::any_of(line.details, isLong) ||
                std::ranges::any_of(line.stated, isLong))
                refuseLine(line.line, Tr::tr("a name has at most %1 characters").arg(longestListedName));
            Place& place = places_[i];
            place = line.parent >= 0 ? places_[line.parent] : Place{.side = side_};
            if (++place.depth > deepestListedLine)
                refuseLine(line.line, Tr::tr("a chain of command has at most %1 levels").arg(deepestListedLine));
            if (const SideId side =
                    line.parent < 0 && !line.stated.contains("level") ? sideNamedIn(line.name, words_) : SideId())
                place.side = side_ = side;
            else if (heights_[i] == 0 && isSumLine(line))
                read_.notes << Tr::tr("Line %1 is taken as a sum, and is left out.").arg(line.line);
            else if (isCommand(i))
                readCommand(line, heights_[i], place);
            else
                readUnits(line, place);
        }
        if (read_.forces.isEmpty())
            throw Refusal(Tr::tr("there are no units in this list"));
        return read_;
    }

private:
    // What a line hands down to those under it.
    struct Place {
        SideId side;
        CommandId command;
        QString quality;
        int depth = 0;
    };

    // A formation with nothing listed under it is still one, if the line before or after it is its like.
    bool isCommand(int i) const {
        const OutlineLine& line = lines_[i];
        if (heights_[i] > 0 || line.stated.contains("level"))
            return true;
        const qsizetype level = levelNamedIn(line.name, words_);
        if (level < 0 || !typeNamedIn(line.name, words_).isEmpty())
            return false;
        const bool nextIsCommand = i + 1 < lines_.size() && lines_[i + 1].parent == line.parent && heights_[i + 1] > 0;
        return nextIsCommand || (i > 0 && lines_[i - 1].parent != line.parent && i - 1 != line.parent);
    }

    SavedArmy& armyOf(SideId side) {
        if (std::ranges::find(read_.forces, side, &ListedForce::side) == read_.forces.end())
            read_.forces.append({.side = side});
        return std::ranges::find(read_.forces, side, &ListedForce::side)->army;
    }

    void readCommand(const OutlineLine& line, int height, Place& place) {
        const qsizetype named = levelNamedIn(line.name, words_);
        const qsizetype level = named >= 0 ? named : std::max<qsizetype>(0, words_.levels.size() - std::max(1, height));
        Command command{.id = CommandId{++commands_},
                        .parent = place.command,
                        .level = line.stated.value("level", words_.levels[level]),
                        .name = line.name,
                        .leader = line.stated.value("leader")};
        for (const ArmyVocabulary::Trait& trait : words_.traits) {
            if (line.stated.contains(trait.id) && !takeTrait(command, line.stated[trait.id], words_, trait.id))
                refuseLine(line.line, Tr::tr("%1 is one of %2").arg(trait.title, trait.rows.join(", ")));
        }
        for (const QString& detail : line.details) {
            if (takeTrait(command, detail, words_))
                continue;
            if (const QString quality = qualityCalled(detail, words_); !quality.isEmpty())
                place.quality = quality;
            else if (command.leader.isEmpty() && detail.front().isLetter() && typeNamedIn(detail, words_).isEmpty())
                command.leader = detail;
            else
                read_.notes << Tr::tr("Line %1: \"%2\" is left out.").arg(QString::number(line.line), detail);
        }
        if (command.leader.isEmpty())
            command.leader = leaderNamedIn(line.name, command.level, words_);
        place.command = command.id;
        armyOf(place.side).commands << command;
    }

    void readUnits(const OutlineLine& line, const Place& place) {
        Unit unit = listedUnit(line, words_);
        unit.command = place.command;
        if (unit.quality.isEmpty())
            unit.quality = place.quality;
        const int count = takeUnitCount(unit, line);
        if (units_ + count > mostUnitsInGame)
            refuseLine(line.line, Tr::tr("a game holds at most %1 units").arg(mostUnitsInGame));
        for (int i = 0; i < count; ++i) {
            unit.id = UnitId{++units_};
            armyOf(place.side).units << unit;
        }
    }

    const QList<OutlineLine>& lines_;
    const ArmyVocabulary& words_;
    OrderOfBattle read_;
    QList<int> heights_;
    QList<Place> places_;
    SideId side_;
    int commands_ = 0;
    int units_ = 0;
};

} // namespace

OrderOfBattle readOrderOfBattle(const QString& text, const ArmyVocabulary& words) {
    if (text.size() > longestOrderOfBattle)
        throw Refusal(Tr::tr("this is too long for an order of battle: the limit is 1 MB"));
    static const QRegularExpression lineEnd("\\r\\n?|[\\x{2028}\\x{2029}]");
    static const QRegularExpression unseen("[\\x{FEFF}\\x{200B}\\x{00}]");
    static const QRegularExpression fence("^ *```\\w* *$", QRegularExpression::MultilineOption);
    const QString clean =
        text.normalized(QString::NormalizationForm_C).replace(lineEnd, "\n").remove(unseen).remove(fence);
    const std::optional<ArmyOutline> columns = outlineOfColumns(clean, words);
    const ArmyOutline outline = columns ? *columns : outlineOfIndents(clean, words);
    if (outline.lines.size() > 2 * mostUnitsInGame)
        throw Refusal(Tr::tr("a game holds at most %1 units").arg(mostUnitsInGame));
    return OutlineReader(outline, words).read();
}

} // namespace vedette
