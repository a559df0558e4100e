// A heading with rows under it. Each row has a title, wrapped detail, and things that a click on it can do.
#pragma once

#include "core/base/id.h"

#include <QWidget>

#include <functional>

class QAction;
class QHBoxLayout;
class QLabel;
class QVBoxLayout;

namespace vedette::ui {

class Desk;
class BattleRowButton;

struct BattleRow {
    struct Offer {
        QString words;
        std::function<void()> run;
    };

    QString title;
    QString detail;
    QString value; ///< at the right of the title
    SideId side;
    /// They are listed in a menu; one without words is run at once.
    QList<Offer> offers;
};

class BattleSection : public QWidget {
public:
    /// `whenEmpty` stands in for the rows while there are none.
    BattleSection(Desk& desk, const QString& heading, const QString& whenEmpty = {});

    /// A button beside the heading, with the command's key.
    void offer(QAction* command, const QString& word);
    void addBesideHeading(QWidget* widget);
    /// The buttons are used again, so that the focus stays where it is.
    void setRows(const QList<BattleRow>& rows);

private:
    Desk& desk_;
    QHBoxLayout* head_;
    QVBoxLayout* column_;
    QLabel* empty_;
    QList<BattleRowButton*> buttons_;
};

} // namespace vedette::ui
