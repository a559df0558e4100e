// The base of a widget that shows the game. It is refreshed only while it can be seen, so a hidden tab costs a step
// nothing: what changed meanwhile is handed over when it is next shown.
#pragma once

#include "ui/desk/desk.h"

#include <QWidget>

namespace vedette::ui {

class GameView : public QWidget {
public:
    /// `watched` are the parts that it shows.
    GameView(Desk& desk, Parts watched, QWidget* parent = nullptr);

protected:
    /// Only while a game is open. All the parts count as changed for another game, or another theme.
    virtual void refresh(Parts changed) = 0;

    Desk& desk() const { return desk_; }
    const Session& session() const { return desk_.session(); }
    const Theme& theme() const { return desk_.theme(); }
    void showEvent(QShowEvent* event) override;

private:
    void noteChange(Parts changed);

    Desk& desk_;
    Parts watched_;
    Parts stale_ = allParts;
};

} // namespace vedette::ui
