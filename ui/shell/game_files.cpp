#include "ui/shell/game_files.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/store/backups.h"
#include "core/store/session_file.h"
#include "ui/desk/desk.h"
#include "ui/shell/recent_games.h"

#include <QDateTime>
#include <QFileInfo>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>

namespace vedette::ui {
namespace {

using namespace std::chrono_literals;

QString unnamedGamePath(QString title) {
    static const QRegularExpression awkward(R"([^\w -]+)", QRegularExpression::UseUnicodePropertiesOption);
    const QString stem = dataFolder("games") + u'/' + title.remove(awkward).left(40).trimmed() + u' ' +
                         QDate::currentDate().toString(Qt::ISODate);
    QString path = stem + ".vedette";
    for (int number = 2; QFileInfo::exists(path); ++number)
        path = stem + " (" + QString::number(number) + ").vedette";
    return path;
}

QString whenMade(const QDateTime& time) {
    return QLocale().toString(time, "d MMMM yyyy, HH:mm");
}

bool looksLikeGame(const QString& path) {
    QFile file(path);
    return path.endsWith(".vedette", Qt::CaseInsensitive) || !file.open(QIODevice::ReadOnly) ||
           file.read(6) == "SQLite";
}

// The informative text of a message box is always taken for HTML, so everything goes in the main text.
QMessageBox* makeMessageBox(Desk& desk, const QString& text) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, "Vedette", {}, QMessageBox::Cancel, desk.window());
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    return box;
}

} // namespace

GameFiles::GameFiles(Desk& desk) : desk_(desk) {
    backupTimer_.setSingleShot(true);
    connect(&backupTimer_, &QTimer::timeout, this, &GameFiles::backUp);
    connect(&desk.game(), &Game::opened, this, [this] { backupTimer_.start(3s); });
    connect(&desk.game(), &Game::changed, this, [this] {
        if (!backupTimer_.isActive())
            backupTimer_.start(10min);
    });
    connect(&desk.game(), &Game::rulesChanged, this, &GameFiles::remember);
    connect(&desk, &Desk::gameWanted, this, &GameFiles::start);
}

bool GameFiles::isUnnamed(const QString& path) {
    return QFileInfo(path).canonicalPath() == QFileInfo(dataFolder("games")).canonicalFilePath();
}

void GameFiles::remember() {
    if (desk_.game().isOpen() && !desk_.game().history().path().isEmpty())
        rememberGame({desk_.game().history().path(), desk_.session().setup->title});
}

void GameFiles::backUp() {
    try {
        desk_.game().backUp();
    } catch (const Refusal& refusal) {
        desk_.tell(Tr::tr("No backup was made: %1").arg(refusal.message()));
    }
}

void GameFiles::start(const Session& session) {
    leave([this, session] {
        std::unique_ptr<History> file;
        try {
            file = SessionFile::create(unnamedGamePath(session.setup->title), session, SessionFile::Access::Play);
        } catch (const Refusal& refusal) {
            file = SessionFile::inMemory(session, refusal.message());
        }
        desk_.game().open(std::move(file));
    });
}

void GameFiles::open(const QString& path) {
    const Game& game = desk_.game();
    // A game that was played among the backups would be pruned with them.
    const QList<Backup> backups = allBackups();
    const auto backup =
        std::ranges::find_if(backups, [&](const Backup& one) { return QFileInfo(one.path) == QFileInfo(path); });
    if (!looksLikeGame(path))
        emit desk_.fileOffered(path);
    else if (backup != backups.end())
        openCopyOf(path, backup->game);
    else if (!game.isOpen() || game.history().path() != QFileInfo(path).canonicalFilePath() || !QFileInfo::exists(path))
        leave([this, path] { openNow(path); });
}

void GameFiles::openNow(const QString& path) {
    try {
        desk_.game().open(SessionFile::open(path, SessionFile::Access::Play));
    } catch (const LockedFile&) {
        offer(Tr::tr("%1 seems to be open in another window.").arg(path),
              Tr::tr("If it is, only the first window to change the game can go on saving it."), Tr::tr("Open anyway"),
              [this, path] {
                  SessionFile::breakLock(path);
                  openNow(path);
              });
    } catch (const Refusal& refusal) {
        const QString backup = SessionFile::newestSoundBackup(path);
        if (backup.isEmpty())
            throw;
        offer(refusal.message(), Tr::tr("There is a backup from %1.").arg(whenMade(QFileInfo(backup).lastModified())),
              Tr::tr("Open the backup"),
              [this, backup, path] { openCopyOf(backup, QFileInfo(path).completeBaseName()); });
    }
}

void GameFiles::openCopyOf(const QString& path, const QString& name) {
    // Copied first, since leaving a game adds a backup, and so may prune this one.
    desk_.attempt([&] {
        const QString copy = unnamedGamePath(name);
        QFile original(path);
        if (!original.copy(copy))
            throw Refusal(Tr::tr("cannot write %1: %2").arg(copy, original.errorString()));
        QFile::setPermissions(copy, QFile::ReadOwner | QFile::WriteOwner);
        leave([this, copy] { openNow(copy); });
    });
}

void GameFiles::listBackups(QMenu& menu) {
    constexpr qsizetype mostListed = 25;
    menu.clear();
    for (const Backup& backup : allBackups().mid(0, mostListed)) {
        menu.addAction(withoutMnemonics(backup.game + ", " + whenMade(backup.made)), this,
                       [this, backup] { openCopyOf(backup.path, backup.game); });
    }
    if (menu.isEmpty())
        menu.addAction(Tr::tr("None yet"))->setEnabled(false);
}

void GameFiles::offer(const QString& trouble, const QString& question, const QString& button,
                      const std::function<void()>& accepted) {
    QMessageBox* box = makeMessageBox(desk_, trouble + "\n\n" + question);
    QPushButton* yes = box->addButton(button, QMessageBox::AcceptRole);
    box->setDefaultButton(yes);
    connect(yes, &QPushButton::clicked, this, [this, accepted] { desk_.attempt(accepted); });
    box->open();
}

void GameFiles::pickAndOpen() {
    desk_.pickFileToOpen(Tr::tr("Open a game or a pack"), Tr::tr("Games and packs (*.vedette *.toml);;All files (*)"),
                         [this](const QString& path) { open(path); });
}

void GameFiles::pickAndSaveAs(const std::function<void()>& then) {
    desk_.pickFileToSave(
        Tr::tr("Save the game as"), Tr::tr("Vedette games (*.vedette)"), desk_.session().setup->title + ".vedette",
        [this, then](const QString& path) {
            const QString old = desk_.game().history().path();
            desk_.game().saveAs(path);
            if (isUnnamed(old) && old != desk_.game().history().path())
                QFile::remove(old);
            remember();
            desk_.tell(Tr::tr("Saved as %1. Every step goes there from now on.").arg(QFileInfo(path).fileName()));
            if (then)
                then();
        });
}

void GameFiles::leave(const std::function<void()>& then) {
    const Game& game = desk_.game();
    backUp();
    if (!game.isOpen() || game.history().trouble().isEmpty()) {
        desk_.attempt(then);
        return;
    }
    QMessageBox* box =
        makeMessageBox(desk_, Tr::tr("The latest steps of this game are not saved: %1.").arg(game.history().trouble()));
    QPushButton* save = box->addButton(Tr::tr("Save As…"), QMessageBox::AcceptRole);
    box->setDefaultButton(save);
    connect(save, &QPushButton::clicked, this, [this, then] { pickAndSaveAs(then); });
    connect(box->addButton(Tr::tr("Leave them"), QMessageBox::DestructiveRole), &QPushButton::clicked, this,
            [this, then] {
                desk_.game().close();
                desk_.attempt(then);
            });
    box->open();
}

} // namespace vedette::ui
