// An army's make-up: a bar in shares, with each share's name and size under it.
#pragma once

#include "core/army/force_review.h"
#include "ui/desk/theme.h"

#include <QWidget>

namespace vedette::ui {

class MakeUpBar : public QWidget {
public:
    /// The shares are by points if the army has any, and otherwise by units.
    void showShares(const QList<ForceShare>& shares, const QColor& colour, const Theme& theme);

private:
    void paintEvent(QPaintEvent* event) override;

    QList<std::pair<QString, double>> shares_;
    QColor colour_;
    Theme theme_;
};

} // namespace vedette::ui
