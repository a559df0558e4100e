#include "ui/log/log_list.h"

#include "core/base/tr.h"
#include "ui/desk/desk.h"
#include "ui/log/log_delegate.h"
#include "ui/log/log_model.h"

#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>

namespace vedette::ui {

LogList::LogList(Desk& desk, LogModel& model, QWidget* parent)
    : QTableView(parent), desk_(desk), delegate_(new LogDelegate(desk, model, this)) {
    setAccessibleName(Tr::tr("Log entries"));
    horizontalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    setModel(&model);
    setItemDelegate(delegate_);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setVerticalScrollMode(ScrollPerItem);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // A bar that came and went would change the width, and with it the heights that decide whether it is needed.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
}

bool LogList::isAtEnd() const {
    return verticalScrollBar()->value() == verticalScrollBar()->maximum();
}

void LogList::fitRows(int from, int direction) {
    int filled = 0;
    for (int row = from; row >= 0 && row < model()->rowCount() && filled <= viewport()->height(); row += direction) {
        const int height = delegate_->heightOf(row, viewport()->width());
        if (rowHeight(row) != height)
            setRowHeight(row, height);
        filled += height;
    }
}

void LogList::settle(bool toEnd) {
    // The last rows set how far the bar can go.
    fitRows(model()->rowCount() - 1, -1);
    updateGeometries();
    if (toEnd)
        verticalScrollBar()->setValue(verticalScrollBar()->maximum());
    fitRows(verticalScrollBar()->value(), 1);
    updateGeometries();
    viewport()->update();
}

void LogList::scrollContentsBy(int dx, int dy) {
    fitRows(verticalScrollBar()->value(), 1);
    QTableView::scrollContentsBy(dx, dy);
    viewport()->update();
}

// A table makes its first row the current one, though it is neither picked nor in view; Home would then do nothing.
void LogList::focusInEvent(QFocusEvent* event) {
    QTableView::focusInEvent(event);
    if (!selectionModel()->hasSelection())
        selectionModel()->clearCurrentIndex();
}

void LogList::resizeEvent(QResizeEvent* event) {
    const bool atEnd = isAtEnd();
    QTableView::resizeEvent(event);
    settle(atEnd);
}

void LogList::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    if (model()->rowCount() > 0)
        return;
    const Theme& theme = desk_.theme();
    const bool blank = !desk_.game().isOpen() || desk_.game().log().size() == 0;
    QPainter painter(viewport());
    painter.setFont(theme.font(15));
    painter.setPen(theme.muted);
    painter.drawText(viewport()->rect().marginsRemoved(QMargins() + theme.px(40)), Qt::AlignCenter | Qt::TextWordWrap,
                     blank ? Tr::tr("Every roll, card and event is written here as it happens, with your own notes "
                                    "between. At the end it becomes the battle report.")
                           : Tr::tr("Nothing in the log matches."));
}

QModelIndex LogList::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) {
    // In a table these two go along the row.
    if (action == MoveHome || action == MoveEnd)
        return model()->index(action == MoveHome ? 0 : model()->rowCount() - 1, 0);
    if (!selectionModel()->hasSelection() && (action == MoveUp || action == MoveDown)) {
        const int lastInView = rowAt(viewport()->height() - 1);
        return model()->index(lastInView < 0 ? model()->rowCount() - 1 : lastInView, 0);
    }
    return QTableView::moveCursor(action, modifiers);
}

} // namespace vedette::ui
