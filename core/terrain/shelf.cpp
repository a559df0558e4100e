#include "core/terrain/shelf.h"

#include "core/base/refusal.h"
#include "core/base/tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace vedette {

Shelf::Shelf(QList<ShelfItem> items) : items_(std::move(items)) {
    if (items_.size() > mostItems)
        throw Refusal(Tr::tr("a shelf may have at most %1 lines").arg(mostItems));
    for (const ShelfItem& item : std::as_const(items_)) {
        if (item.count < 0 || item.count > mostOfOne)
            throw Refusal(Tr::tr("the shelf's count of %1 must be from 0 to 999").arg(item.kind));
        if (item.size != Length{} && (item.size < Length::centimetres(1) || item.size > largestSize))
            throw Refusal(Tr::tr("the shelf's size of %1 must be from 1 cm to 10 m").arg(item.kind));
    }
}

Shelf Shelf::parse(const QString& text, const TerrainPalette& palette, Measure usual) {
    static const QRegularExpression ends("[;\n]");
    static const QRegularExpression form(R"(^(?:(\d{1,6}) ?(?:[x×] )?)?(\S.*?)(?:,? (\d.*))?$)");
    QList<ShelfItem> items;
    for (const QString& line : text.split(ends)) {
        if (const auto match = form.match(line.simplified()); match.hasMatch() && items.size() <= mostItems) {
            items.append({palette.named(match.captured(2)).id, match.hasCaptured(1) ? match.captured(1).toInt() : 1,
                          match.hasCaptured(3) ? Length::parse(match.captured(3), usual) : Length{}});
        }
    }
    return Shelf(items);
}

QString Shelf::toString() const {
    QStringList lines;
    for (const ShelfItem& item : items_) {
        const QString size = item.size == Length{} ? "" : QString(" %1 mm").arg(item.size.toMillimetres());
        lines.append(QString::number(item.count) + u' ' + item.kind + size);
    }
    return lines.join("; ");
}

bool Shelf::has(const QString& kind) const {
    return items_.isEmpty() ||
           std::ranges::any_of(items_, [&](const ShelfItem& item) { return item.kind == kind && item.count > 0; });
}

std::optional<Length> Shelf::take(const QString& kind, Length wanted) {
    if (items_.isEmpty())
        return wanted;
    const auto sizeOf = [&](const ShelfItem& item) { return item.size == Length{} ? wanted : item.size; };
    const auto misfit = [&](const ShelfItem& item) { return std::abs((sizeOf(item) - wanted).tenths); };
    ShelfItem* best = nullptr;
    for (ShelfItem& item : items_) {
        if (item.kind == kind && item.count > 0 && (!best || misfit(item) < misfit(*best)))
            best = &item;
    }
    if (!best)
        return std::nullopt;
    --best->count;
    return sizeOf(*best);
}

bool Shelf::takeLength(const QString& kind, Length wanted) {
    Shelf rest = *this;
    // A line that winds is a little longer than the sections that make it.
    for (Length lacking = wanted; lacking > wanted / 20;) {
        const std::optional<Length> section = rest.take(kind, lacking);
        if (!section)
            return false;
        lacking = lacking - *section;
    }
    *this = rest;
    return true;
}

} // namespace vedette
