#include "core/store/backups.h"

#include "core/base/files.h"
#include "core/chance/generator.h"

#include <QDir>
#include <QFileInfo>

namespace vedette {
namespace {

// The game's name is there for a person who looks in the folder, and the hash tells two of one name apart.
QString backupStem(const QString& gamePath) {
    const QFileInfo game(gamePath);
    const QString path = game.exists() ? game.canonicalFilePath() : game.absoluteFilePath();
    return QFileInfo(path).completeBaseName().left(40) + u'-' + QString::number(stableHash(path), 36) + u'-';
}

int backupNumber(const QString& path) {
    return QFileInfo(path).completeBaseName().section(u'-', -1).toInt();
}

} // namespace

QList<Backup> allBackups() {
    QList<Backup> backups;
    for (const QFileInfo& file :
         QDir(dataFolder("backups")).entryInfoList({"*.vedette"}, QDir::Files | QDir::Hidden, QDir::Time))
        backups << Backup{file.filePath(), file.completeBaseName().section(u'-', 0, -3), file.lastModified()};
    return backups;
}

QStringList backupsOf(const QString& gamePath) {
    const QString stem = backupStem(gamePath);
    QStringList paths;
    for (const Backup& backup : allBackups()) {
        if (QFileInfo(backup.path).fileName().startsWith(stem))
            paths << backup.path;
    }
    std::ranges::sort(paths, std::greater(), backupNumber);
    return paths;
}

QString nextBackupPath(const QString& gamePath) {
    const int number = backupNumber(backupsOf(gamePath).value(0)) + 1;
    return dataFolder("backups") + u'/' + backupStem(gamePath) + QString::number(number) + ".vedette";
}

void pruneBackups(const QString& gamePath) {
    constexpr qsizetype ofOneGame = 5;
    constexpr qsizetype ofAllGames = 100;
    for (const QString& path : backupsOf(gamePath).mid(ofOneGame))
        QFile::remove(path);
    for (const Backup& backup : allBackups().mid(ofAllGames))
        QFile::remove(backup.path);
}

} // namespace vedette
