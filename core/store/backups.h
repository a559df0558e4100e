// Rotating copies of session files, in the user's data folder.
#pragma once

#include <QDateTime>
#include <QStringList>

namespace vedette {

/// The backups of the game at that path, the newest first.
QStringList backupsOf(const QString& gamePath);

struct Backup {
    QString path;
    QString game; ///< the name of the file that it is a copy of
    QDateTime made;
};

/// Those of all games, the newest first.
QList<Backup> allBackups();

/// A path for that game's next backup.
QString nextBackupPath(const QString& gamePath);

/// Keeps a game's newest five, and the newest hundred of all games.
void pruneBackups(const QString& gamePath);

} // namespace vedette
