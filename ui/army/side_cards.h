// Framed cards, one for each side: side by side where there is room, and otherwise one under another.
#pragma once

#include "core/base/id.h"

#include <QFrame>
#include <QScrollArea>

class QGridLayout;
class QHBoxLayout;
class QLabel;
class QVBoxLayout;

namespace vedette::ui {

class Desk;

/// Headed by the side's mark and name.
class SideCard : public QFrame {
public:
    explicit SideCard(Desk& desk);

protected:
    /// `after` follows the name in lesser type.
    void showSide(SideId side, const QString& after);
    Desk& desk() const { return desk_; }
    QHBoxLayout& heading() const { return *heading_; }
    QVBoxLayout& body() const { return *body_; }

private:
    Desk& desk_;
    QLabel* mark_;
    QLabel* name_;
    QLabel* after_;
    QHBoxLayout* heading_;
    QVBoxLayout* body_;
};

class SideCards : public QScrollArea {
public:
    explicit SideCards(Desk& desk);

    /// Makes or drops cards until there are so many.
    template <class Card>
    void fit(QList<Card*>& cards, qsizetype count, const auto& make) {
        while (cards.size() > count)
            drop(cards.takeLast());
        while (cards.size() < count)
            add(cards.emplaceBack(make()));
        arrange();
    }

private:
    void resizeEvent(QResizeEvent* event) override;
    void add(QWidget* card);
    void drop(QWidget* card);
    void arrange();

    Desk& desk_;
    QGridLayout* grid_;
    QWidgetList cards_;
};

} // namespace vedette::ui
