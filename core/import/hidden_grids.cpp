#include "core/import/hidden_grids.h"

#include "core/import/card_label.h"
#include "core/import/roll_label.h"

#include <QRegularExpression>

#include <algorithm>
#include <functional>

namespace vedette {
namespace {

bool isLooseLine(const PageLine& line) {
    return line.cells.isEmpty() && !line.heading && line.text.size() < 2'000;
}

QStringList cardAndResult(const QString& text) {
    static const QRegularExpression marked(R"(\s*[:=]\s*|\s+[-–—]\s+|\s{2,}|[—–](?=\p{L}))");
    static const QRegularExpression spaced(" ");
    for (const QRegularExpression* split : {&marked, &spaced}) {
        QStringList longest;
        const QString head = text.left(50);
        for (const QRegularExpressionMatch& gap : split->globalMatch(head)) {
            const QString key = text.left(gap.capturedStart());
            const QString result = text.mid(gap.capturedEnd());
            const auto label = cardLabelOf(key);
            // Without punctuation, only a whole card stands apart from prose such as "Red flags mean...".
            const bool whole = label && (label->jokers > 0 || (label->ranks > 0 && label->suits > 0));
            const bool endsInArticle = key.endsWith(u" A") || key.endsWith(u" The") || key.endsWith(u" All");
            if (label && !result.isEmpty() && (split == &marked || (whole && !endsInArticle && longest.isEmpty())))
                longest = {key, result};
        }
        if (!longest.isEmpty())
            return longest;
    }
    return {};
}

bool areCardRows(const QList<QStringList>& rows) {
    const auto isSure = [](const QStringList& row) { return !cardLabelOf(row.first())->onlyNumbers; };
    return std::ranges::count_if(rows, isSure) >= 2;
}

QStringList shareAndResult(const QString& text) {
    static const QRegularExpression before(R"(^(\d{1,3}) ?%[\s:=–—-]*(\S.*)$)");
    static const QRegularExpression after(R"(^(.{0,200}?[^\s\d(:=–—-])[\s:=–—-]*\(?(\d{1,3}) ?%\)?$)");
    if (!text.contains(u'%'))
        return {};
    if (const auto match = before.match(text); match.hasMatch())
        return {match.captured(1) + u'%', match.captured(2)};
    const auto match = after.match(text);
    return match.hasMatch() ? QStringList{match.captured(2) + u'%', match.captured(1)} : QStringList();
}

bool areShareRows(const QList<QStringList>& rows) {
    int sum = 0;
    for (const QStringList& row : rows)
        sum += row.first().chopped(1).toInt();
    return rows.size() >= 2 && std::abs(sum - 100) <= 2;
}

void revealRuns(PageLines& lines, const std::function<QStringList(const QString&)>& split,
                const std::function<bool(const QList<QStringList>&)>& accepts) {
    for (qsizetype first = 0; first < lines.size(); ++first) {
        QList<QStringList> rows;
        for (qsizetype i = first; i < lines.size() && isLooseLine(lines[i]); ++i) {
            const QStringList cells = split(lines[i].text);
            if (cells.isEmpty())
                break;
            rows.append(cells);
        }
        const bool accepted = accepts(rows);
        for (qsizetype i = 0; accepted && i < rows.size(); ++i)
            lines[first + i].cells = rows[i];
        first += rows.size();
    }
}

bool isLineOfRolls(const QStringList& fields) {
    if (fields.size() < 3 || fields.size() > import_limits::columns)
        return false;
    std::optional<RollLabel> before = rollLabelOf(fields[1]);
    for (const QString& field : fields.sliced(2)) {
        const auto label = rollLabelOf(field);
        if (!before || !label || !comesNext(*before, *label))
            return false;
        before = label;
    }
    return true;
}

void revealSideways(PageLines& lines) {
    for (qsizetype i = 0; i + 1 < lines.size(); ++i) {
        if (!isLooseLine(lines[i]) || !isLooseLine(lines[i + 1]) || !rollLabelsAtStart(lines[i + 1].text).isEmpty())
            continue;
        const bool wide = lines[i].text.contains(u"  ");
        const auto fieldsOf = [&](const QString& text) { return wide ? spacedFields(text) : text.split(u' '); };
        const QStringList rolls = fieldsOf(lines[i].text);
        if (!isLineOfRolls(rolls))
            continue;
        const bool hasCorner = !rollLabelOf(rolls.first());
        qsizetype next = i + 1;
        for (; next < lines.size() && isLooseLine(lines[next]) && (next == i + 1 || !lines[next].afterBlank); ++next) {
            QStringList results = fieldsOf(lines[next].text);
            if (hasCorner && results.size() == rolls.size() - 1)
                results.prepend(QString());
            if (results.size() != rolls.size())
                break;
            lines[next].cells = results;
        }
        if (next > i + 1)
            lines[i].cells = rolls;
    }
}

void loosenMixedRows(PageLines& lines) {
    for (qsizetype first = 0; first < lines.size(); ++first) {
        qsizetype end = first;
        bool mixed = false;
        for (QList<RollLabel> before; end < lines.size() && !lines[end].heading && !lines[end].opensGrid; ++end) {
            const QList<RollLabel> labels = rollLabelsAtStart(lines[end].text);
            if (labels.isEmpty() || lines[end].cells.size() > 2 || (end > first && lines[end].afterBlank))
                break;
            mixed = mixed || (end > first && lines[end].cells.isEmpty() != lines[end - 1].cells.isEmpty() &&
                              comesNext(before.first(), labels.first()));
            before = labels;
        }
        for (qsizetype i = first; mixed && i < end; ++i)
            lines[i].cells.clear();
        first = std::max(first, end - 1);
    }
}

} // namespace

void revealGrids(PageLines& lines) {
    loosenMixedRows(lines);
    revealSideways(lines);
    revealRuns(lines, cardAndResult, areCardRows);
    revealRuns(lines, shareAndResult, areShareRows);
}

QStringList spacedFields(const QString& text) {
    static const QRegularExpression gap(R"(\s{2,})");
    return text.split(gap);
}

} // namespace vedette
