#include "core/base/spelling.h"

#include "core/base/tr.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace vedette {
namespace {

qsizetype editDistance(const QString& typed, const QString& name) {
    constexpr qsizetype lettersCompared = 64;
    const QString a = folded(typed.left(lettersCompared));
    const QString b = folded(name.left(lettersCompared));
    std::vector<qsizetype> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (qsizetype i = 0; i < a.size(); ++i) {
        qsizetype diagonal = std::exchange(row[0], i + 1);
        for (qsizetype j = 0; j < b.size(); ++j) {
            const qsizetype best = std::min({row[j] + 1, row[j + 1] + 1, diagonal + (a[i] == b[j] ? 0 : 1)});
            diagonal = std::exchange(row[j + 1], best);
        }
    }
    return row.back();
}

} // namespace

QString folded(const QString& text) {
    QString letters = text.normalized(QString::NormalizationForm_KD).toCaseFolded();
    return letters.removeIf([](QChar letter) { return !letter.isLetterOrNumber() && !letter.isSurrogate(); });
}

QString nearestName(const QString& typed, const QStringList& names) {
    const auto nearest =
        std::ranges::min_element(names, {}, [&](const QString& name) { return editDistance(typed, name); });
    return nearest == names.end() ? QString() : *nearest;
}

QString suggestion(const QString& typed, const QStringList& names) {
    if (names.isEmpty())
        return {};
    constexpr qsizetype mostListed = 12;
    const QString nearest = nearestName(typed, names);
    if (editDistance(typed, nearest) <= std::max<qsizetype>(1, nearest.size() / 3))
        return Tr::tr("; did you mean \"%1\"?").arg(nearest);
    if (names.size() > mostListed)
        return Tr::tr("; the nearest is \"%1\"").arg(nearest);
    return Tr::tr("; the choices are: %1").arg(names.join(", "));
}

std::optional<bool> yesOrNo(const QString& typed) {
    static const QStringList yes{"yes", "y", "true", "on", "1"};
    static const QStringList no{"no", "n", "false", "off", "0"};
    if (yes.contains(typed.trimmed(), Qt::CaseInsensitive))
        return true;
    return no.contains(typed.trimmed(), Qt::CaseInsensitive) ? std::optional(false) : std::nullopt;
}

QString listInWords(const QStringList& items) {
    if (items.size() < 2)
        return items.value(0);
    return Tr::tr("%1 and %2").arg(items.first(items.size() - 1).join(", "), items.last());
}

} // namespace vedette
