#include "ui/desk/game_view.h"

namespace vedette::ui {

GameView::GameView(Desk& desk, Parts watched, QWidget* parent) : QWidget(parent), desk_(desk), watched_(watched) {
    connect(&desk.game(), &Game::changed, this, &GameView::noteChange);
    connect(&desk, &Desk::themeChanged, this, [this] { noteChange(allParts); });
}

void GameView::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    noteChange({});
}

void GameView::noteChange(Parts changed) {
    stale_ |= changed;
    if (isVisible() && desk_.game().isOpen() && stale_.testAnyFlags(watched_))
        desk_.attempt([this] { refresh(std::exchange(stale_, {})); });
}

} // namespace vedette::ui
