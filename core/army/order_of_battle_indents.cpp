// A list whose shape is its chain of command: by spaces, tabs, bullets, numbers, headings or empty cells.
#include "core/army/order_of_battle_outline.h"
#include "core/army/word_search.h"
#include "core/import/spreadsheet.h"

#include <QRegularExpression>

#include <algorithm>
#include <tuple>
#include <utility>

namespace vedette {
namespace {

constexpr int longestListedLine = 2000;
constexpr int belowAllHeadings = 7;

struct ListedLine {
    OutlineLine outline;
    int heading = belowAllHeadings; ///< "## " is 2
    int indent = 0;
    int bullet = 0;        ///< 1 for a bullet; the parts of a number such as 2.1.3; -1 if `indent` is only a level
    bool setApart = false; ///< by a blank line or a rule under it

    auto depth() const { return std::tuple(heading, indent, bullet); }
};

qsizetype marginOf(const QString& line) {
    return std::ranges::find_if_not(line, [](QChar letter) { return letter.isSpace(); }) - line.begin();
}

// A tab is one step of indentation, however many spaces the list uses for that.
int widthOfTab(const QStringList& lines) {
    qsizetype least = 0;
    for (const QString& line : lines) {
        const qsizetype margin = marginOf(line);
        if (margin > 1 && margin < line.size() && !line.first(margin).contains(u'\t'))
            least = least == 0 ? margin : std::min(least, margin);
    }
    return least == 0 || least > 8 ? 4 : static_cast<int>(least);
}

// The mark between cells, if the lines use empty cells for their margins or quote their names.
QChar cellSeparatorOf(const QStringList& lines) {
    static const QRegularExpression sign("^(?:sep=(.)$|([,;])|\"[^\"]*\"([,;]))");
    for (const QString& line : lines) {
        if (const QRegularExpressionMatch match = sign.match(line); match.hasMatch())
            return match.captured(match.lastCapturedIndex()).front();
    }
    return u'\t';
}

void takeMarks(QString& text, ListedLine& line, const ArmyVocabulary& words) {
    static const QRegularExpression heading("^(#{1,6})\\s+");
    static const QRegularExpression bullet("^(?:[-*+o>–—]\\s+|[-–—](?=\\w)|[•◦▪▫■□●○‣⁃·§\\x{F0B7}\\x{F0A7}]\\s*)");
    static const QRegularExpression number("^(\\d{1,3}(?:\\.\\d{1,3})+\\.?|\\d{1,3}[.)]|\\(?[a-z]\\)|[a-z]\\.)\\s+");
    static const QRegularExpression emphasis("\\*\\*|__");
    if (const auto hashes = heading.match(text); hashes.hasMatch()) {
        line.heading = static_cast<int>(hashes.capturedLength(1));
        text.remove(0, hashes.capturedLength());
    } else if (const auto dot = bullet.match(text); dot.hasMatch()) {
        line.bullet = 1;
        text.remove(0, dot.capturedLength());
    } else if (const auto figure = number.match(text); figure.hasMatch()) {
        const QString rest = text.mid(figure.capturedLength());
        const WordSearch name(rest.section(u'(', 0, 0));
        if (std::ranges::none_of(words.levels, [&name](const QString& level) { return name.is(level); }))
            text = rest;
        line.bullet = static_cast<int>(figure.captured(1).split(u'.', Qt::SkipEmptyParts).size());
    }
    text.remove(emphasis);
}

// Indentation inside the first cell, or empty cells before it.
int indentOf(const QString& text, QChar separator, int tab) {
    int indent = 0;
    for (const QChar letter : text) {
        if (letter == u'\t' || letter == separator)
            indent += tab - indent % tab;
        else if (letter.isSpace() || QStringView(u"│├└─").contains(letter))
            ++indent;
        else if (letter != u'"')
            break;
    }
    return indent;
}

QList<ListedLine> listedLines(const QString& text, const ArmyVocabulary& words) {
    static const QRegularExpression rule("^[\\s=_*~,;\"|–—-]*$");
    static const QRegularExpression branches("^[│├└─\\s]+");
    static const QRegularExpression loneMark("^(?:\\W|o|[\\da-z]{1,3}[.)])$");
    const QStringList texts = text.split(u'\n');
    const int tab = widthOfTab(texts);
    const QChar separator = cellSeparatorOf(texts);
    QList<ListedLine> lines;
    for (qsizetype i = 0; i < texts.size(); ++i) {
        ListedLine line{.outline = {.line = static_cast<int>(i + 1)}, .indent = indentOf(texts[i], separator, tab)};
        if (texts[i].size() > longestListedLine)
            refuseLine(line.outline.line, Tr::tr("this line is longer than %1 characters").arg(longestListedLine));
        const bool blank = rule.match(texts[i]).hasMatch() || texts[i].startsWith("sep=");
        QStringList cells = blank ? QStringList() : readSpreadsheet(texts[i], separator).rows.value(0).cells;
        cells.removeAll({});
        if (cells.size() > 1 && loneMark.match(cells.first()).hasMatch()) {
            const QString mark = cells.takeFirst();
            cells.first().prepend(mark + u' ');
        }
        if (!cells.isEmpty())
            takeMarks(cells.first().remove(branches), line, words);
        for (const QString& cell : std::as_const(cells))
            splitDetails(cell, line.outline);
        if (!line.outline.name.isEmpty())
            lines << line;
        else if (!lines.isEmpty())
            lines.last().setApart = true;
        if (lines.size() > 2 * mostUnitsInGame)
            refuseLine(line.outline.line, Tr::tr("a game holds at most %1 units").arg(mostUnitsInGame));
    }
    return lines;
}

bool isHeadingRow(const OutlineLine& line, const ArmyVocabulary& words) {
    return !line.details.isEmpty() && meaningOfHeading(line.name, words) == "name" &&
           std::ranges::any_of(line.details,
                               [&](const QString& cell) { return !meaningOfHeading(cell, words).isEmpty(); });
}

bool isListTitle(const QList<ListedLine>& lines, const ArmyVocabulary& words) {
    const ListedLine& first = lines.first();
    const WordSearch search(first.outline.name + u' ' + first.outline.details.join(u' '));
    if (lines.size() < 2 || sideNamedIn(first.outline.name, words))
        return false;
    if (!search.longestOf({"order of battle", "orders of battle", "orbat", "oob", "army list", "roster"}).isEmpty())
        return true;
    const auto rest = [&lines](auto test) { return std::all_of(lines.begin() + 1, lines.end(), test); };
    const bool namesLevel = levelNamedIn(first.outline.name, words) >= 0;
    if (lines[1].depth() > first.depth()) {
        const bool standsAlone = rest([&](const ListedLine& line) { return line.depth() > first.depth(); });
        return standsAlone && !namesLevel && lines[1].indent == first.indent;
    }
    if (lines[1].depth() < first.depth())
        return true;
    const bool isTroops =
        first.bullet > 0 || !search.longestOf(words.qualities).isEmpty() ||
        std::ranges::any_of(words.types, [&](const auto& type) { return !search.longestOf(type.words).isEmpty(); });
    const bool isFlat = rest([&](const ListedLine& line) { return line.depth() == first.depth(); });
    if (isTroops || (isFlat && namesLevel))
        return false;
    return !isFlat || (first.setApart && !lines[1].setApart) || levelNamedIn(lines[1].outline.name, words) >= 0 ||
           sideNamedIn(lines[1].outline.name, words);
}

// Pasting from a web page often loses the margins; the names of the levels can stand in for them.
void indentByLevels(QList<ListedLine>& lines, const ArmyVocabulary& words) {
    const auto depth = lines.first().depth();
    if (std::ranges::any_of(lines, [&depth](const ListedLine& line) { return line.depth() != depth; }))
        return;
    for (ListedLine& line : lines) {
        const qsizetype level = levelNamedIn(line.outline.name, words);
        line.indent =
            sideNamedIn(line.outline.name, words) ? -1 : static_cast<int>(level < 0 ? words.levels.size() : level);
        line.bullet = -1;
    }
}

void findParents(QList<ListedLine>& lines) {
    QList<int> open;
    for (int i = 0; i < lines.size(); ++i) {
        ListedLine& line = lines[i];
        int closed = -1;
        while (!open.isEmpty() && lines[open.last()].depth() >= line.depth())
            closed = open.takeLast();
        const bool byMargin = line.bullet >= 0 && closed >= 0 && line.heading == lines[closed].heading;
        if (byMargin && !open.isEmpty() && line.indent != lines[closed].indent &&
            line.indent != lines[open.last()].indent) {
            refuseLine(line.outline.line,
                       Tr::tr("\"%1\" is indented less than line %2 but more than line %3; line it up with one of them")
                           .arg(line.outline.name.left(60), QString::number(lines[closed].outline.line),
                                QString::number(lines[open.last()].outline.line)));
        }
        line.outline.parent = open.isEmpty() ? -1 : open.last();
        open << i;
    }
}

} // namespace

ArmyOutline outlineOfIndents(const QString& text, const ArmyVocabulary& words) {
    constexpr int mostTitles = 3;
    QList<ListedLine> lines = listedLines(text, words);
    ArmyOutline outline;
    const auto dropTitle = [&] {
        outline.notes << Tr::tr("Line %1 is taken as a title.").arg(lines.takeFirst().outline.line);
    };
    for (qsizetype place = 0; place < std::min<qsizetype>(mostTitles + 1, lines.size()); ++place) {
        if (!isHeadingRow(lines[place].outline, words))
            continue;
        for (; place > 0; --place)
            dropTitle();
        lines.removeFirst();
        break;
    }
    for (int titles = 0; titles < mostTitles && !lines.isEmpty() && isListTitle(lines, words); ++titles) {
        const bool last = lines.first().setApart && !lines[1].setApart;
        dropTitle();
        if (last)
            break;
    }
    if (lines.isEmpty())
        return outline;
    indentByLevels(lines, words);
    findParents(lines);
    for (const ListedLine& line : std::as_const(lines))
        outline.lines << line.outline;
    return outline;
}

} // namespace vedette
