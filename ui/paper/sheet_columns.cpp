#include "ui/paper/sheet_columns.h"

#include "ui/paper/symbols.h"

#include <QPainter>

#include <algorithm>

namespace vedette::ui {

namespace {
using EntryStyle = SheetEntry::Style;

Lettering entryLettering(EntryStyle style, double scale, const MapInk& ink) {
    const std::array sizes{4.4, 3.5, 3.55, 3.2, 3.0};
    Lettering lettering = ink.lettering(sizes.at(static_cast<size_t>(style)) * scale,
                                        style == EntryStyle::Note ? MapInk::grey : MapInk::black);
    lettering.bold = style <= EntryStyle::Subheading;
    lettering.italic = style == EntryStyle::Note;
    return lettering;
}

double drawLines(QPainter& painter, const Lettering& lettering, QPointF corner, const QStringList& lines, double hang) {
    double y = corner.y();
    for (qsizetype i = 0; i < lines.size(); ++i) {
        lettering.draw(painter, {corner.x() + (i > 0 ? hang : 0), y + lettering.size * 0.9}, lines[i]);
        y += lettering.size * 1.16;
    }
    return y;
}

/// The dots that lead the eye from a name to its figures.
void drawLeader(QPainter& painter, QPointF from, double right, const QColor& colour) {
    if (right - from.x() < 2)
        return;
    // In SVG, Qt gets the dashes of a pen thinner than one unit wrong.
    constexpr double dot = 0.2;
    QPen dots(colour, 1, Qt::SolidLine, Qt::FlatCap);
    dots.setDashPattern({1, 4});
    painter.save();
    painter.scale(dot, dot);
    painter.setPen(dots);
    painter.drawLine(QPointF(right, from.y()) / dot, from / dot);
    painter.restore();
}

double heightOf(const Lettering& lettering, const QStringList& lines) {
    return lettering.size * 1.16 * static_cast<double>(lines.size());
}
} // namespace

QList<SheetEntry> inParts(SheetEntry entry) {
    constexpr qsizetype most = 240;
    QList<SheetEntry> parts;
    while (entry.text.size() > most || entry.aside.size() > most || entry.note.size() > most) {
        SheetEntry part = entry;
        for (const auto text : {&SheetEntry::text, &SheetEntry::aside, &SheetEntry::note}) {
            const qsizetype space = (entry.*text).size() > most ? (entry.*text).lastIndexOf(u' ', most) : -1;
            (part.*text).truncate(space > 0 ? space : most);
            entry.*text = (entry.*text).mid((part.*text).size()).trimmed();
        }
        parts.append(part);
        entry.indented = entry.indented || entry.sample;
        entry.sample.reset();
    }
    return parts << entry;
}

SheetColumns::Block SheetColumns::blockOf(const SheetEntry& entry, double width) const {
    const MapInk ink = MapInk::forPrint(blackAndWhite_, 1);
    const Lettering main = entryLettering(entry.style, scale_, ink);
    const Lettering small = entryLettering(EntryStyle::Note, scale_, ink);
    const Lettering side = ink.lettering(std::min(main.size, 3.3 * scale_), MapInk::grey);
    const QSizeF sample = entry.sample ? QSizeF(8.4, 5.6) * scale_ : QSizeF(0, 0);
    const double indent = entry.sample || entry.indented ? 8.4 * scale_ + 2 : 0;
    const double hang = entry.style == EntryStyle::Line && !entry.sample ? main.size * 0.72 : 0;

    // The aside shares the first line if there is room; otherwise it goes underneath, ahead of the note.
    const double asideWidth = entry.aside.isEmpty() ? 0 : side.width(entry.aside) + 2;
    const bool shares = !entry.text.isEmpty() &&
                        (asideWidth < (width - indent) * 0.4 || main.width(entry.text) + asideWidth < width - indent);
    const QStringList lines = entry.text.isEmpty()
                                  ? QStringList()
                                  : main.wrapped(entry.text, width - indent - hang - (shares ? asideWidth - 0.1 : 0));
    const QStringList asides =
        shares || entry.aside.isEmpty() ? QStringList() : side.wrapped(entry.aside, width - indent);
    const QStringList notes = entry.note.isEmpty() ? QStringList() : small.wrapped(entry.note, width - indent);

    const bool isHeading = entry.style == EntryStyle::Heading;
    const double text = heightOf(main, lines) + heightOf(side, asides) + heightOf(small, notes);
    const double body = std::max(text, sample.height());
    const double after = scale_ * (isHeading                          ? 2.6
                                   : entry.sample                     ? 1.5
                                   : entry.style == EntryStyle::Small ? 0.45
                                                                      : 0.9);
    return {body + after, [=](QPainter& painter, const QRectF& box) {
                const QPointF corner = box.topLeft() + QPointF(indent, (body - text) / 2);
                if (entry.sample)
                    paintSample(painter,
                                {box.topLeft() + QPointF(0, std::min(body - sample.height(), 2.0) / 2), sample},
                                *entry.sample, ink.medium);
                if (shares)
                    side.draw(painter, {box.right(), corner.y() + main.size * 0.9}, entry.aside, Qt::AlignRight);
                if (shares && entry.style == EntryStyle::Small)
                    drawLeader(painter, corner + QPointF(main.width(lines.value(0)) + 1.2, main.size * 0.85),
                               box.right() - asideWidth + 0.8, side.colour);
                double y = drawLines(painter, main, corner, lines, hang);
                y = drawLines(painter, side, {corner.x(), y}, asides, 0);
                y = drawLines(painter, small, {corner.x(), y}, notes, 0);
                if (isHeading)
                    painter.fillRect(QRectF(box.left(), y + 0.5, box.width(), 0.2), main.colour);
            }};
}

double SheetColumns::fill(const QRectF& column, QList<SheetEntry>& entries) {
    double y = column.top();
    qsizetype count = 0;
    for (; count < entries.size(); ++count) {
        const SheetEntry& entry = entries.at(count);
        const Block block = blockOf(entry, column.width());
        const double top = y + (entry.style == EntryStyle::Heading && count > 0 ? 4.5 * scale_ : 0);
        double needed = block.height - scale_ * 0.45;
        for (qsizetype next = count;
             next + 1 < entries.size() && next < count + 2 && entries.at(next).style <= EntryStyle::Subheading;)
            needed += blockOf(entries.at(++next), column.width()).height;
        if (top + needed > column.bottom())
            break;
        placed_.append({QRectF(column.left(), top, column.width(), block.height), block});
        y = top + block.height;
    }
    entries.remove(0, count);
    return y - column.top();
}

Printout::Page SheetColumns::drawing() const {
    return [placed = placed_](QPainter& painter) {
        for (const auto& [box, block] : placed)
            block.draw(painter, box);
    };
}

} // namespace vedette::ui
