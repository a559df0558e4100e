#include "core/tables/range.h"

#include "core/base/refusal.h"
#include "core/base/tr.h"

#include <QRegularExpression>
#include <QStringList>

namespace vedette {
namespace {

RollRange parseRollRange(const QString& typed) {
    static const QRegularExpression form(
        R"(^(?<sign><=|>=)?(?<first>[-+]?\d{1,9})(?:(?:-|to|\.\.)(?<last>[-+]?\d{1,9})|(?<up>\+|ormore)|(?<down>orless))?$)");
    QString plain = typed.toLower().replace(u'≤', "<=").replace(u'≥', ">=");
    plain.removeIf([](QChar letter) { return letter.isSpace(); });
    for (QChar& letter : plain) {
        if (letter == u'−' || letter.category() == QChar::Punctuation_Dash)
            letter = u'-';
    }
    const QRegularExpressionMatch match = form.match(plain);
    const QString sign = match.captured("sign");
    if (!match.hasMatch() || (!sign.isEmpty() && match.capturedEnd("first") != plain.size()))
        throw Refusal(Tr::tr("\"%1\" is not a roll; write one like 3, 2-5, 10+ or 1 or less").arg(typed.trimmed()));
    const auto numberAt = [&](const char* part) {
        return match.captured(part) == u"00" ? 100 : match.captured(part).toInt();
    };
    const int first = numberAt("first");
    if (sign == u">=" || match.hasCaptured(u"up"))
        return {first, std::nullopt};
    if (sign == u"<=" || match.hasCaptured(u"down"))
        return {std::nullopt, first};
    const int last = match.hasCaptured(u"last") ? numberAt("last") : first;
    if (last < first)
        throw Refusal(Tr::tr("the roll \"%1\" runs backwards; put the lower number first").arg(typed.trimmed()));
    return {first, last};
}

} // namespace

QString RollRange::toString() const {
    if (!low)
        return high ? QString("%1 or less").arg(*high) : Tr::tr("any");
    if (!high)
        return QString::number(*low) + u'+';
    if (low == high)
        return QString::number(*low);
    return QString(*low < 0 ? "%1 to %2" : "%1-%2").arg(*low).arg(*high);
}

QList<RollRange> parseRollRanges(const QString& text) {
    QList<RollRange> ranges;
    for (const QString& part : text.split(u','))
        ranges.append(parseRollRange(part));
    return ranges;
}

QString rangesInWords(const QList<RollRange>& ranges) {
    QStringList words;
    for (const RollRange& range : ranges)
        words.append(range.toString());
    return words.join(", ");
}

} // namespace vedette
