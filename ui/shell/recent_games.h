// The games that were opened lately, kept in the settings.
#pragma once

#include <QList>
#include <QString>

namespace vedette::ui {

struct RecentGame {
    QString path;
    QString title;
};

/// The newest first. One whose file is not there just now is left out, but not forgotten.
QList<RecentGame> recentGames();
void rememberGame(const RecentGame& game);

} // namespace vedette::ui
