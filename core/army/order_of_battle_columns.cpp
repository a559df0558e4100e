// A spreadsheet with headings, whose columns say which side and which commands each row belongs to.
#include "core/army/order_of_battle_outline.h"
#include "core/import/spreadsheet.h"

#include <algorithm>
#include <utility>

namespace vedette {
namespace {

constexpr qsizetype mostTitleRows = 10;
constexpr qsizetype mostColumnsRead = 60;

bool isTierColumn(const QString& meaning) {
    return meaning == "side" || meaning.startsWith("level:");
}

class ColumnReader {
public:
    ColumnReader(QStringList meanings, const ArmyVocabulary& words, ArmyOutline& outline)
        : meanings_(std::move(meanings)), words_(words), outline_(outline) {
        if (meanings_.contains("side"))
            tiers_ << meanings_.indexOf("side");
        for (const QString& level : words.levels) {
            if (meanings_.contains("level:" + level))
                tiers_ << meanings_.indexOf("level:" + level);
        }
        open_.fill(-1, tiers_.size());
    }

    // A sheet names each command on every row, or else on its first alone. Only in the first kind does an empty
    // cell mean that there is none.
    void noteRepeats(const QList<SheetRow>& rows) {
        repeats_.fill(false, tiers_.size());
        for (qsizetype row = 1; row < rows.size(); ++row) {
            for (qsizetype tier = 0; tier < tiers_.size(); ++tier) {
                const QString cell = rows[row].cells.value(tiers_[tier]);
                if (!cell.isEmpty() && cell == rows[row - 1].cells.value(tiers_[tier]))
                    repeats_[tier] = true;
            }
        }
    }

    void read(const SheetRow& row) {
        int parent = -1;
        int named = -1;
        bool aboveIsNew = false;
        for (qsizetype tier = 0; tier < tiers_.size(); ++tier) {
            const QString cell = row.cells.value(tiers_[tier]).simplified();
            if (!cell.isEmpty()) {
                named = lineFor(cell, parent, meanings_[tiers_[tier]], row.line);
                aboveIsNew = aboveIsNew || named != open_[tier];
                open_[tier] = named;
            } else if (aboveIsNew || (repeats_[tier] && meanings_[tiers_[tier]] != "side")) {
                open_[tier] = -1;
            }
            parent = open_[tier] < 0 ? parent : open_[tier];
        }
        const QString name = row.cells.value(meanings_.indexOf("name")).simplified();
        OutlineLine unit{.line = row.line, .parent = parent, .name = name};
        for (qsizetype column = 0; column < meanings_.size(); ++column) {
            const QString& meaning = meanings_[column];
            const QString cell = row.cells.value(column).simplified();
            if (cell.isEmpty() || meaning.isEmpty() || meaning == "name" || isTierColumn(meaning))
                continue;
            if (meaning == "type" || meaning == "quality" || meaning == "count")
                unit.stated.insert(meaning, cell);
            else if (parent >= 0)
                outline_.lines[parent].stated.insert(meaning, cell);
        }
        if (!name.isEmpty())
            outline_.lines << unit;
        else if (named < 0)
            outline_.notes << Tr::tr("Line %1 names no unit, and is left out.").arg(row.line);
    }

private:
    int lineFor(const QString& cell, int parent, const QString& meaning, int number) {
        const std::pair key(parent, meaning + u'/' + cell.toCaseFolded());
        if (made_.contains(key))
            return made_.value(key);
        OutlineLine line{.line = number, .parent = parent};
        splitDetails(cell, line);
        if (meaning != "side") {
            line.stated.insert("level", meaning.section(u':', 1));
        } else if (!sideNamedIn(line.name, words_)) {
            refuseLine(number, Tr::tr("this game has no side \"%1\"; add it, or rename one").arg(cell.left(60)));
        }
        outline_.lines << line;
        made_.insert(key, static_cast<int>(outline_.lines.size() - 1));
        return made_.value(key);
    }

    QStringList meanings_;
    const ArmyVocabulary& words_;
    ArmyOutline& outline_;
    QList<qsizetype> tiers_;
    QList<int> open_;
    QList<bool> repeats_;
    QHash<std::pair<int, QString>, int> made_;
};

} // namespace

std::optional<ArmyOutline> outlineOfColumns(const QString& text, const ArmyVocabulary& words) {
    const QList<SheetRow> rows = readSpreadsheet(text).rows;
    for (qsizetype place = 0; place < std::min(rows.size(), mostTitleRows); ++place) {
        const QStringList& headings = rows[place].cells;
        QStringList meanings;
        for (const QString& heading : headings.mid(0, mostColumnsRead))
            meanings << meaningOfHeading(heading, words);
        if (std::ranges::count_if(meanings, isTierColumn) < (meanings.contains("name") ? 1 : 2))
            continue;

        ArmyOutline outline;
        for (const SheetRow& title : rows.first(place))
            outline.notes << Tr::tr("Line %1 is taken as a title.").arg(title.line);
        for (qsizetype column = 0; column < meanings.size(); ++column) {
            if (meanings.indexOf(meanings[column]) < column)
                meanings[column].clear();
            if (meanings[column].isEmpty() && !headings[column].isEmpty())
                outline.notes << Tr::tr("The column \"%1\" is left out.").arg(headings[column].left(60));
        }
        QList<SheetRow> body = rows.mid(place + 1);
        body.removeIf([&](const SheetRow& row) { return row.cells == headings; });
        ColumnReader reader(meanings, words, outline);
        reader.noteRepeats(body);
        for (const SheetRow& row : std::as_const(body))
            reader.read(row);
        return outline;
    }
    return std::nullopt;
}

} // namespace vedette
