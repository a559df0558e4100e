// Beside the map: the compass, what to fetch from the shelf, and all that is known of the selected piece.
#pragma once

#include "core/terrain/fetch_list.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace vedette::ui {

class MapCanvas;

class MapLists : public QWidget {
public:
    explicit MapLists(MapCanvas& canvas);

    void followGame();

private:
    void followSelection();

    MapCanvas& canvas_;
    QList<FetchLine> lines_;
    QLabel* compass_;
    QListWidget* fetch_;
    QWidget* card_;
    QLabel* name_;
    QLabel* details_;
};

} // namespace vedette::ui
