#include "core/import/roll_label.h"

#include "core/base/tr.h"
#include "core/import/imported_table.h"

#include <QRegularExpression>

#include <algorithm>

namespace vedette {
namespace {

constexpr qsizetype longestRollLabel = 160;

/// Walks along the start of a line, and keeps a reading wherever the rolls could end.
class RollLabelScanner {
public:
    explicit RollLabelScanner(const QString& line) : line_(line), head_(line.left(longestRollLabel)) {
        for (QChar& letter : head_) {
            if (letter == u'−' || letter.category() == QChar::Punctuation_Dash)
                letter = u'-';
            else if (letter.isSurrogate())
                letter = u'_';
        }
    }

    QList<RollLabel> readings() {
        static const QRegularExpression opening(
            R"((?i)[(\[#]\s*|(?<sentence>on\s+(?:an?\s+)?|if\s+you\s+roll\s+(?:an?\s+)?)?)"
            R"((?:(?:an?\s+)?(?:di[c]?e\s+)?(?:roll|score|result|throw|total)s?(?:\s+of)?(?:\s+an?)?:?\s+)?['"‘“]?)");
        static const QRegularExpression joint(R"((?i)\s*(?:,\s*(?:or\s|and\s)?|or\s|and\s|[&/;])\s*)");
        sentence_ = take(opening).hasCaptured(u"sentence");
        while (readItem() && take(joint).hasMatch()) {
        }
        for (qsizetype i = 0; i + 1 < found_.size(); ++i)
            ++found_[i].doubt;
        std::ranges::sort(found_, {}, [](const RollLabel& label) { return std::pair(label.doubt, label.rest.size()); });
        return found_;
    }

private:
    QRegularExpressionMatch peek(const QRegularExpression& pattern) const {
        return pattern.match(head_, at_, QRegularExpression::NormalMatch,
                             QRegularExpression::AnchorAtOffsetMatchOption);
    }
    QRegularExpressionMatch take(const QRegularExpression& pattern) {
        QRegularExpressionMatch match = peek(pattern);
        at_ += match.capturedLength();
        return match;
    }

    bool readItem() {
        static const QRegularExpression start(
            R"((?i)(?:(?<atMost><=|=<|≤|up\s+to|at\s+most)|(?<below><|less\s+than|under|below))"
            R"(|(?<atLeast>>=|=>|≥|at\s+least)|(?<above>>|more\s+than|greater\s+than|over|above))?)"
            R"(\s*(?<number>[-+]?\d{1,5})(?!\d)(?:\.0+(?!\d))?%?)");
        const QRegularExpressionMatch match = take(start);
        if (!match.hasMatch())
            return false;
        const QString digits = match.captured("number");
        const int number = digits.toInt();
        if (match.hasCaptured(u"atMost") || match.hasCaptured(u"below"))
            return accept({std::nullopt, match.hasCaptured(u"below") ? number - 1 : number});
        if (match.hasCaptured(u"atLeast") || match.hasCaptured(u"above"))
            return accept({match.hasCaptured(u"above") ? number + 1 : number, std::nullopt});
        const int alone = digits == u"00" ? 100 : digits == u"000" ? 1000 : number;
        keep({alone, alone});
        if (!readOpenEnd(number) && !readFarEnd(number))
            ranges_ = with({alone, alone});
        return true;
    }

    bool readOpenEnd(int number) {
        static const QRegularExpression end(
            R"((?i)(?<up>\+(?!\d)|\s+\+(?!\s*\d)|\s*plus\b|\s*(?:or|and|&)\s*)"
            R"((?:more|higher|above|over|greater|better|up(?:wards?)?)\b))"
            R"(|\s*(?:or|and|&)\s*(?:less|lower|below|under|fewer|worse|down)\b|(?<dash>-(?=$|:|\s+[^\d\s])))");
        const QRegularExpressionMatch match = take(end);
        if (!match.hasMatch())
            return false;
        if (match.hasCaptured(u"up"))
            return accept({number, std::nullopt});
        // "2- Rout" is more often a dash before the result than "2 or less".
        return accept({std::nullopt, number}, match.hasCaptured(u"dash") && at_ < head_.size() ? 2 : 0);
    }

    bool readFarEnd(int low) {
        static const QRegularExpression end(
            R"((?i)\s*(?<dash>-{1,2}?|~|to|through|thru|\.{2,3}|…)\s*(?<number>[-+]?\d{1,5})(?!\d)%?(?<up>\+(?!\d))?)");
        const QRegularExpressionMatch match = take(end);
        if (!match.hasMatch())
            return false;
        const QString digits = match.captured("number");
        int high = digits.toInt();
        if (low >= 0 && match.captured().startsWith(u"--"))
            high = std::abs(high);
        if (high == 0 && low > 1)
            high = digits.size() > 2 || low > 99 ? 1000 : digits.size() > 1 || low > 9 ? 100 : 10;
        backwards_ = backwards_ || high < low;
        RollRange range{std::min(low, high), std::max(low, high)};
        if (match.hasCaptured(u"up"))
            range.high.reset();
        // "1-2-3" names three faces.
        for (auto more = peek(end); range.high && more.hasMatch() && !more.captured().contains(u' ') &&
                                    more.captured("number").toInt() == *range.high + 1;
             more = peek(end)) {
            keep(range);
            take(end);
            ++*range.high;
        }
        // "1 -1 to morale" and "2 - 2 guns" are hardly ranges.
        return accept(range, low == high ? 4 : 0);
    }

    QList<RollRange> with(const RollRange& range) const {
        QList<RollRange> ranges = ranges_;
        if (!ranges.isEmpty() && ranges.last().high && range.low == *ranges.last().high + 1)
            ranges.last().high = range.high;
        else
            ranges.append(range);
        return ranges;
    }

    bool accept(const RollRange& range, int doubt = 0) {
        keep(range, doubt);
        ranges_ = with(range);
        return true;
    }

    void keep(const RollRange& range, int doubt = 0) {
        static const QRegularExpression boundary(
            R"((?![.:/]\d|['"’”]?(?:\p{L}|\d))['"’”]?\*{0,2}(?<close>\s*[)\]])?)"
            R"((?:\s+(?=-\d|=[^\s>])|\s*(?<mark>[:=]>?|-+>?|(?:\.\s?)+|[,;|>→⇒…•·])?\s*(?:-\s+)?))");
        static const QRegularExpression noResult(R"((?i)^(?:[x×]\s|(?:dice|die|d\d+|or\s+\d+)\b))");
        const QRegularExpressionMatch match = peek(boundary);
        if (!match.hasMatch() || (match.capturedLength() == 0 && at_ < line_.size()))
            return;
        RollLabel label{.ranges = with(range), .rest = line_.mid(match.capturedEnd()), .doubt = doubt};
        label.mark = match.captured("close").trimmed() + match.captured("mark").left(1);
        label.backwards = backwards_;
        label.inSentence = sentence_ && label.mark.isEmpty() && !label.rest.isEmpty();
        const bool splitsNumbers = match.capturedLength() == 1 && !label.mark.isEmpty() && !label.rest.isEmpty() &&
                                   label.rest.front().isDigit();
        const bool dangles = label.mark.isEmpty() && label.rest.left(20).contains(noResult);
        label.doubt += (backwards_ ? 3 : 0) + (splitsNumbers ? 12 : 0) + (dangles ? 10 : 0);
        found_.append(label);
    }

    QString line_;
    QString head_;
    qsizetype at_ = 0;
    QList<RollRange> ranges_;
    bool backwards_ = false;
    bool sentence_ = false;
    QList<RollLabel> found_;
};

// Whichever of the two numbers became the month, the range runs from the smaller.
std::optional<RollLabel> rangeBehindDate(const QString& cell) {
    static const QString months = "jan feb mar apr may jun jul aug sep oct nov dec";
    static const QString month = "(?<month>" + QString(months).replace(u' ', u'|') + ")[a-z]*\\.?";
    static const QList<QRegularExpression> forms{
        QRegularExpression(R"((?i)^(?<a>\d\d?)[-./ ]+)" + month + R"((?:[-/ ]\d{2,4})?$)"),
        QRegularExpression("(?i)^" + month + R"([-/ ](?<a>\d\d?)$)"),
        QRegularExpression(R"(^(?<a>\d\d?)[/.-](?<b>\d\d?)[/.-](?:19|20)\d\d(?: 0?0:00(?::00)?)?$)"),
        QRegularExpression(R"(^(?:19|20)\d\d[-/](?<a>\d\d)[-/](?<b>\d\d)(?:[ T]00:00:00)?$)")};
    for (const QRegularExpression& form : forms) {
        const QRegularExpressionMatch match = form.match(cell);
        if (!match.hasMatch())
            continue;
        const int a = match.captured("a").toInt();
        const int b = match.hasCaptured(u"month")
                          ? static_cast<int>(months.indexOf(match.captured("month").toLower()) / 4 + 1)
                          : match.captured("b").toInt();
        return RollLabel{.ranges = {{std::min(a, b), std::max(a, b)}}, .wasDate = true};
    }
    return std::nullopt;
}

} // namespace

int RollLabel::least() const {
    const auto lowEnd = [](const RollRange& range) { return range.low.value_or(range.high.value_or(0)); };
    return lowEnd(std::ranges::min(ranges, {}, lowEnd));
}

int RollLabel::most() const {
    const auto highEnd = [](const RollRange& range) { return range.high.value_or(range.low.value_or(0)); };
    return highEnd(std::ranges::max(ranges, {}, highEnd));
}

bool RollLabel::isOneNumber() const {
    return ranges.size() == 1 && ranges.first().low == ranges.first().high;
}

QList<RollLabel> rollLabelsAtStart(const QString& line) {
    const bool hasDigit =
        std::ranges::any_of(QStringView(line).left(30), [](QChar letter) { return letter.isDigit(); });
    return hasDigit ? RollLabelScanner(line).readings() : QList<RollLabel>();
}

std::optional<RollLabel> rollLabelOf(const QString& cell) {
    if (cell.size() > longestRollLabel || std::ranges::none_of(cell, [](QChar letter) { return letter.isDigit(); }))
        return std::nullopt;
    if (auto date = rangeBehindDate(cell))
        return date;
    const QList<RollLabel> readings = rollLabelsAtStart(cell);
    const auto whole = std::ranges::find_if(readings, &QString::isEmpty, &RollLabel::rest);
    return whole == readings.end() ? std::nullopt : std::optional(*whole);
}

bool comesNext(const RollLabel& before, const RollLabel& next) {
    if (!before.ranges.last().high || !next.ranges.first().low)
        return false;
    const int end = before.most();
    const int start = next.least();
    const bool digitsCarry = end > 10 && end % 10 == 6 && start == end + (end % 100 == 66 ? 45 : 5);
    return start == end + 1 || digitsCarry || (end == 9 && start == 0 && next.isOneNumber());
}

void addLabelledRow(ImportedTable& table, const RollLabel& label, const QStringList& cells) {
    if (label.backwards)
        table.note(Tr::tr("A range that ran backwards was turned round: %1.").arg(rangesInWords(label.ranges)));
    if (label.wasDate)
        table.note(Tr::tr("A spreadsheet had turned ranges such as 1-2 into dates; they were turned back."));
    table.rows.append({.rolls = label.ranges, .cells = cells});
}

} // namespace vedette
