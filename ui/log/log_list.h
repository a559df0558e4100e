// The scrolling log. Only the rows in view are ever measured, so its length costs nothing.
#pragma once

#include <QTableView>

namespace vedette::ui {

class Desk;
class LogDelegate;
class LogModel;

class LogList : public QTableView {
public:
    LogList(Desk& desk, LogModel& model, QWidget* parent = nullptr);

    bool isAtEnd() const;
    /// After the rows or the theme changed.
    void settle(bool toEnd);
    /// Letters are the game's keys, and the search box is for searching.
    void keyboardSearch(const QString&) override {}

protected:
    void scrollContentsBy(int dx, int dy) override;
    void focusInEvent(QFocusEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;

private:
    void fitRows(int from, int direction);

    Desk& desk_;
    LogDelegate* delegate_;
};

} // namespace vedette::ui
