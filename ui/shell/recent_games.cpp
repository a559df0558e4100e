#include "ui/shell/recent_games.h"

#include <QFileInfo>
#include <QSettings>

namespace vedette::ui {
namespace {

constexpr int mostRecentGames = 20;

QList<RecentGame> storedRecentGames() {
    QSettings settings;
    QList<RecentGame> games;
    const int count = std::min(settings.beginReadArray("recent"), mostRecentGames);
    for (int i = 0; i < count; ++i) {
        settings.setArrayIndex(i);
        games.append({settings.value("path").toString(), settings.value("title").toString()});
    }
    return games;
}

} // namespace

QList<RecentGame> recentGames() {
    QList<RecentGame> games = storedRecentGames();
    games.removeIf([](const RecentGame& game) { return !QFileInfo::exists(game.path); });
    return games;
}

void rememberGame(const RecentGame& game) {
    QList<RecentGame> games = storedRecentGames();
    games.removeIf([&](const RecentGame& old) { return old.path == game.path; });
    games.prepend(game);
    QSettings settings;
    settings.beginWriteArray("recent");
    for (int i = 0; i < games.size() && i < mostRecentGames; ++i) {
        settings.setArrayIndex(i);
        settings.setValue("path", games[i].path);
        settings.setValue("title", games[i].title);
    }
    settings.endArray();
    // Now, since the program may be killed before it is closed.
    settings.sync();
}

} // namespace vedette::ui
