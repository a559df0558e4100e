// "Where we were": the summary that greets a player who comes back to a game. It takes no key, and goes with the next
// step.
#pragma once

#include <QFrame>

class QHBoxLayout;
class QLabel;

namespace vedette::ui {

class Desk;

class RecapPanel : public QFrame {
public:
    explicit RecapPanel(Desk& desk);

private:
    void recall(bool askedFor);
    void addColumn(const QString& title, const QStringList& lines);

    Desk& desk_;
    QLabel* heading_;
    QHBoxLayout* columns_;
    bool justOpened_ = false;
};

} // namespace vedette::ui
