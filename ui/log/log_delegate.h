// Draws a row of the log: a turn's heading, a fold, or an entry with its side, kind, working and mark.
#pragma once

#include <QAbstractItemDelegate>

namespace vedette {
struct LogEntry;
}

namespace vedette::ui {

class Desk;
class LogModel;

class LogDelegate : public QAbstractItemDelegate {
public:
    LogDelegate(const Desk& desk, const LogModel& model, QObject* parent);

    int heightOf(int row, int width) const;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    void paintEntry(QPainter& painter, const QRect& box, const LogEntry& entry) const;

    const Desk& desk_;
    const LogModel& model_;
};

} // namespace vedette::ui
