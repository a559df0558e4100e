#include "ui/dice/odds_rows.h"

#include "core/base/tr.h"
#include "core/tables/expression_odds.h"
#include "ui/desk/desk.h"

#include <QMouseEvent>
#include <QPainter>
#include <QRegularExpression>
#include <QStyledItemDelegate>

#include <algorithm>

namespace vedette::ui {
namespace {

constexpr int placeRole = Qt::UserRole;
constexpr int wordsRole = Qt::UserRole + 1;
/// Past this, rows are not measured, and each has one line.
constexpr qsizetype mostWrappedRows = 300;

/// "10-12" with a rule book's dash, and "1 or less" in the room of a number.
QString compactRoll(QString roll) {
    static const QRegularExpression dash(R"((?<=\d)-)");
    static const QRegularExpression orLess(R"((-?\d+) or less)");
    return roll.replace(dash, "–").replace(orLess, "≤\\1").replace(" to ", "…").replace(u'-', u'−');
}

} // namespace

class OddsRows::Painter : public QStyledItemDelegate {
public:
    explicit Painter(OddsRows& rows) : QStyledItemDelegate(&rows), rows_(rows) {}

    void measure() {
        const Theme& theme = rows_.desk_.theme();
        const QFontMetrics metrics(theme.font(13));
        rollWidth_ = theme.px(26);
        likeliest_ = 0;
        int widestWords = 0;
        for (qsizetype i = 0; i < rows_.lines_.size(); ++i) {
            const OddsLine& line = rows_.lines_[i];
            likeliest_ = std::max(likeliest_, line.chance.get_d());
            if (i >= mostWrappedRows && i + 1 < rows_.lines_.size())
                continue;
            rollWidth_ = std::clamp(metrics.horizontalAdvance(compactRoll(line.roll)) + 1, rollWidth_, theme.px(80));
            if (line.depth == 0)
                widestWords = std::max(widestWords, metrics.horizontalAdvance(line.text));
        }
        barWidth_ = theme.px(widestWords > theme.px(115) ? 24 : 56);
    }

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex& index) const override {
        const OddsLine& line = lineAt(index);
        const QRect row(0, 0, rows_.viewport()->width(), 0);
        const QString details = detailsShown(line);
        return {1, heightOf(index.data(wordsRole).toString(), wordsArea(row, line)) +
                       (details.isEmpty() ? 0 : heightOf(details, detailsArea(row, line))) +
                       rows_.desk_.theme().px(10)};
    }

    void paintRow(QPainter& painter, const QRect& row, const QModelIndex& index) const {
        const Theme& theme = rows_.desk_.theme();
        const OddsLine& line = lineAt(index);
        const bool marked = line.depth == 0 && line.row == rows_.marked_;
        const bool focused = rows_.hasFocus() && rows_.currentIndex() == index;
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(focused ? QPen(theme.accent) : QPen(Qt::NoPen));
        painter.setBrush(marked ? QBrush(theme.wash) : QBrush());
        painter.drawRoundedRect(QRectF(row).adjusted(0.5, 0.5, -0.5, -0.5), theme.px(5), theme.px(5));

        const QFontMetrics metrics(theme.font(13));
        const QRect inside = row.adjusted(theme.px(8), theme.px(5), -theme.px(8), -theme.px(5));
        const QRect words = wordsArea(row, line).adjusted(0, theme.px(5), 0, -theme.px(5));
        QFont font = theme.font(13);
        painter.setFont(font);
        painter.setPen(theme.muted);
        painter.drawText(inside.adjusted(line.depth * theme.px(12), 0, 0, 0), Qt::AlignLeft,
                         metrics.elidedText(compactRoll(line.roll), Qt::ElideRight, rollWidth_));
        painter.drawText(inside, Qt::AlignRight, percentOf(line.chance.get_d()));
        const double share = likeliest_ > 0 ? line.chance.get_d() / likeliest_ : 0;
        painter.fillRect(QRect(words.right() + theme.px(6), inside.top() + (metrics.height() - theme.px(10)) / 2,
                               qCeil(share * barWidth_), theme.px(10)),
                         marked ? theme.accent : theme.bar);

        font.setStrikeOut(line.spent && !marked);
        painter.setFont(font);
        painter.setPen(line.chance == 0 && !marked ? theme.muted : theme.ink);
        const QString text = index.data(wordsRole).toString();
        const int wordsHeight = heightOf(text, words);
        if (rows_.uniformRowHeights())
            painter.drawText(words, Qt::TextSingleLine, metrics.elidedText(text, Qt::ElideRight, words.width()));
        else
            painter.drawText(QRect(words.topLeft(), QSize(words.width(), wordsHeight)), wrapping(text, words), text);
        const QRect details = detailsArea(row, line).adjusted(0, theme.px(5) + wordsHeight, 0, -theme.px(5));
        painter.setFont(theme.font(13));
        painter.setPen(marked ? theme.ink : theme.muted);
        painter.drawText(details, wrapping(detailsShown(line), details), detailsShown(line));
        if (index.model()->hasChildren(index))
            paintArrow(
                painter,
                {row.left() + line.depth * theme.px(12) + 3.0 * theme.scale, inside.top() + metrics.height() / 2.0},
                rows_.isExpanded(index));
        painter.restore();
    }

private:
    const OddsLine& lineAt(const QModelIndex& index) const { return rows_.lines_.at(index.data(placeRole).toInt()); }

    QRect wordsArea(const QRect& row, const OddsLine& line) const {
        const Theme& theme = rows_.desk_.theme();
        return row.adjusted(theme.px(16) + line.depth * theme.px(12) + rollWidth_, 0, -theme.px(58) - barWidth_, 0);
    }

    QRect detailsArea(const QRect& row, const OddsLine& line) const {
        QRect area = wordsArea(row, line);
        area.setRight(row.right() - rows_.desk_.theme().px(8));
        return area;
    }

    /// Long ones would bury the table, so they show for the row that came up, and otherwise in the tooltip.
    QString detailsShown(const OddsLine& line) const {
        constexpr qsizetype longestAlwaysShown = 70;
        if (rows_.uniformRowHeights())
            return {};
        QString together = line.details.join(" · ");
        if (together.size() <= longestAlwaysShown)
            return together;
        return line.depth == 0 && line.row == rows_.marked_ ? line.details.join(u'\n') : QString();
    }

    /// A word that is longer than the line is broken.
    int wrapping(const QString& text, const QRect& room) const {
        const QFontMetrics metrics(rows_.desk_.theme().font(13));
        return metrics.boundingRect(room, Qt::TextWordWrap, text).width() > room.width() ? Qt::TextWrapAnywhere
                                                                                         : Qt::TextWordWrap;
    }

    int heightOf(const QString& text, const QRect& room) const {
        constexpr int mostLines = 20;
        const QFontMetrics metrics(rows_.desk_.theme().font(13));
        if (rows_.uniformRowHeights())
            return metrics.height();
        return std::clamp(metrics.boundingRect(room, wrapping(text, room), text).height(), metrics.height(),
                          mostLines * metrics.lineSpacing());
    }

    void paintArrow(QPainter& painter, QPointF middle, bool open) const {
        const Theme& theme = rows_.desk_.theme();
        painter.translate(middle);
        painter.scale(theme.scale, theme.scale);
        painter.rotate(open ? 90 : 0);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.accent);
        painter.drawPolygon(QPolygonF({{-2.5, -3.5}, {2.5, 0}, {-2.5, 3.5}}));
    }

    OddsRows& rows_;
    int rollWidth_ = 0;
    int barWidth_ = 0;
    double likeliest_ = 0;
};

OddsRows::OddsRows(Desk& desk) : desk_(desk), painter_(new Painter(*this)) {
    setAccessibleName(Tr::tr("Rows and their odds"));
    setLook(this, "bare");
    setItemDelegate(painter_);
    setHeaderHidden(true);
    setIndentation(0);
    setFocusPolicy(Qt::TabFocus);
    setSelectionMode(NoSelection);
    setExpandsOnDoubleClick(false);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void OddsRows::showLines(const QList<OddsLine>& lines, Origin usual) {
    const bool sameShape = std::ranges::equal(lines, lines_, {}, &OddsLine::depth, &OddsLine::depth);
    if (!sameShape)
        clear();
    lines_ = lines;
    painter_->measure();
    setUniformRowHeights(lines.size() > mostWrappedRows);
    if (!sameShape) {
        QList<QTreeWidgetItem*> top;
        QList<QTreeWidgetItem*> path;
        for (const OddsLine& line : lines) {
            path.resize(line.depth);
            path.append(new QTreeWidgetItem(line.depth == 0 ? nullptr : path.last()));
            if (line.depth == 0)
                top.append(path.last());
        }
        addTopLevelItems(top);
    }
    model()->blockSignals(true);
    int place = 0;
    for (QTreeWidgetItemIterator item(this); *item; ++item, ++place) {
        const OddsLine& line = lines[place];
        const QString words =
            line.origin == usual ? line.text : QString("%1 (%2)").arg(line.text, originInWords(line.origin));
        (*item)->setData(0, placeRole, place);
        (*item)->setData(0, wordsRole, words);
        (*item)->setData(0, Qt::AccessibleTextRole,
                         QString("%1: %2, %3").arg(line.roll, words, percentOf(line.chance.get_d())));
        const QString fraction = QString::fromStdString(line.chance.get_str());
        constexpr qsizetype longestFraction = 24;
        const QString chance =
            Tr::tr("Chance: %1").arg(fraction.size() > longestFraction ? percentOf(line.chance.get_d()) : fraction);
        (*item)->setToolTip(0, toolTipText((QStringList{words} + line.details + QStringList{chance}).join(u'\n')));
    }
    model()->blockSignals(false);
    doItemsLayout();
}

void OddsRows::mark(int row) {
    const bool moved = std::exchange(marked_, row) != row;
    if (moved)
        doItemsLayout();
    if (moved && topLevelItem(row))
        scrollToItem(topLevelItem(row));
}

int OddsRows::spareHeight() const {
    return viewport()->height() - (topLevelItemCount() == 0 ? 0 : viewportSizeHint().height());
}

void OddsRows::resizeEvent(QResizeEvent* event) {
    QTreeWidget::resizeEvent(event);
    if (event->size().width() != event->oldSize().width())
        scheduleDelayedItemsLayout();
}

void OddsRows::drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    painter_->paintRow(*painter, {0, option.rect.top(), viewport()->width(), option.rect.height()}, index);
}

void OddsRows::mousePressEvent(QMouseEvent* event) {
    if (QTreeWidgetItem* item = itemAt(event->position().toPoint()))
        item->setExpanded(!item->isExpanded());
}

QString originInWords(Origin origin) {
    return origin == Origin::StandIn ? Tr::tr("stand-in")
           : origin == Origin::Mine  ? Tr::tr("mine")
                                     : Tr::tr("published");
}

} // namespace vedette::ui
