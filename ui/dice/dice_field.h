// A line for an expression. It underlines a fault, and Up and Down walk through the recent rolls.
#pragma once

#include <QLineEdit>

namespace vedette::ui {

class Desk;

class DiceField : public QLineEdit {
public:
    DiceField(Desk& desk, const QString& name, const QString& example);

    /// From 1; 0 for none.
    void pointAt(int column);

private:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void showRecentRolls();

    Desk& desk_;
    int faultColumn_ = 0;
};

} // namespace vedette::ui
