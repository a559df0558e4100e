#include "ui/desk/desk.h"

#include "core/army/armies.h"
#include "core/base/tr.h"
#include "ui/desk/target_words.h"

#include <QAction>
#include <QApplication>
#include <QFileDialog>
#include <QRegularExpression>
#include <QSettings>
#include <QSplitter>
#include <QStandardPaths>

namespace vedette::ui {
namespace {

// Calls back when the widget that it is the child of is shown or hidden.
class VisibilityWatch : public QObject {
public:
    VisibilityWatch(QWidget* widget, std::function<void()> changed) : QObject(widget), changed_(std::move(changed)) {
        widget->installEventFilter(this);
    }

private:
    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() == QEvent::Show || event->type() == QEvent::Hide)
            changed_();
        return false;
    }

    std::function<void()> changed_;
};

QString endingOfFilter(const QString& filter) {
    static const QRegularExpression ending(R"(\*\.(\w+))");
    return ending.match(filter).captured(1);
}

QFileDialog* makeFileDialog(Desk& desk, const QString& title, const QString& filter,
                            const std::function<void(const QString&)>& picked) {
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    const QString folder =
        QSettings().value("folder", QFileInfo::exists(documents) ? documents : QDir::homePath()).toString();
    // Beside another open dialog instead of over it, it would never get the keyboard. A message box is about to close.
    QWidget* open = QApplication::activeModalWidget();
    auto* dialog =
        new QFileDialog(open && !open->inherits("QMessageBox") ? open : desk.window(), title, folder, filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->resize(desk.theme().px(780), desk.theme().px(480));
    // Qt's own dialog, where the desktop has none, leaves its list of places too narrow to read.
    if (auto* places = dialog->findChild<QSplitter*>())
        places->setSizes({desk.theme().px(170), desk.theme().px(590)});
    QObject::connect(dialog, &QDialog::accepted, &desk, [&desk, dialog, picked] {
        const QString path = dialog->selectedFiles().value(0);
        QSettings().setValue("folder", QFileInfo(path).absolutePath());
        desk.attempt([&] { picked(path); });
    });
    return dialog;
}

} // namespace

Desk::Desk(QWidget* window) : window_(window), playerRolls_(QSettings().value("playerRolls").toBool()) {
    const QSettings settings;
    theme_ = Theme::make(settings.value("dark").toBool(),
                         std::clamp(settings.value("textSize", 100).toInt(), 100, 200) / 100.0);
    theme_.apply();
    connect(&game_, &Game::changed, this, &Desk::refreshCommands);
}

void Desk::setTheme(const Theme& theme) {
    theme_ = theme;
    QSettings settings;
    settings.setValue("dark", theme.dark);
    settings.setValue("textSize", qRound(theme.scale * 100));
    theme_.apply();
    emit themeChanged();
}

bool Desk::perform(const Action& action) {
    return attempt([&] { performOrRefuse(action); });
}

void Desk::performOrRefuse(const Action& action) {
    game_.perform(action, script());
}

bool Desk::attempt(const std::function<void()>& work) {
    try {
        work();
    } catch (const Refusal& refusal) {
        emit told(refusal.message(), true);
        return false;
    }
    return true;
}

void Desk::askForTag(const QString& words, const std::function<void(const QString&)>& chosen, const QString& usualTag) {
    const auto orUsual = [usualTag](const QString& typed) { return typed.trimmed().isEmpty() ? usualTag : typed; };
    const auto reading = [this, orUsual](const QString& typed) {
        const Armies& armies = *session().armies;
        const QList<Target> found = armies.search(orUsual(typed));
        return matchesInWords(armies, found);
    };
    const auto entered = [this, orUsual, chosen](const QString& typed) {
        chosen(session().armies->tagOf(session().armies->target(orUsual(typed))));
    };
    ask(TextPrompt{.words = words, .example = Tr::tr("Tag or name"), .reading = reading, .entered = entered});
}

QAction* Desk::addCommand(const MenuCommand& command) {
    auto* action = new QAction(command.text, this);
    action->setShortcut(command.key);
    connect(action, &QAction::triggered, this, [this, run = command.run] {
        if (run)
            attempt(run);
    });
    if (command.scope &&
        std::ranges::none_of(commands_, [&](const auto& other) { return other.second.scope == command.scope; }))
        new VisibilityWatch(command.scope, [this] { refreshCommands(); });
    commands_.append({action, command});
    action->setEnabled(!command.needsGame);
    emit commandAdded(command.menu, action, command.separatorBefore);
    return action;
}

QAction* Desk::command(const QString& name) const {
    return findChild<QAction*>(name);
}

const QWidget* Desk::scopeOf(const QAction* command) const {
    const auto found = std::ranges::find(commands_, command, &std::pair<QAction*, MenuCommand>::first);
    return found == commands_.end() ? nullptr : found->second.scope;
}

void Desk::refreshCommands() {
    for (const auto& [action, command] : std::as_const(commands_)) {
        action->setEnabled((game_.isOpen() || !command.needsGame) && (!command.scope || command.scope->isVisible()) &&
                           (!command.enabled || command.enabled()));
    }
}

void Desk::pickFileToOpen(const QString& title, const QString& filter,
                          const std::function<void(const QString&)>& picked) {
    QFileDialog* dialog = makeFileDialog(*this, title, filter, picked);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void Desk::pickFileToSave(const QString& title, const QString& filter, const QString& suggestedName,
                          const std::function<void(const QString&)>& picked) {
    static const QRegularExpression forbidden(R"([/\\:*?"<>|])");
    QFileDialog* dialog = makeFileDialog(*this, title, filter, picked);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(endingOfFilter(filter));
    connect(dialog, &QFileDialog::filterSelected, dialog,
            [dialog](const QString& one) { dialog->setDefaultSuffix(endingOfFilter(one)); });
    dialog->selectFile(QString(suggestedName).replace(forbidden, "-"));
    dialog->open();
}

void Desk::setPlayerRolls(bool mine) {
    playerRolls_ = mine;
    QSettings().setValue("playerRolls", mine);
    emit playerRollsChanged();
}

Script Desk::script() const {
    return {.askForLuck = playerRolls_, .askForDecisions = true};
}

} // namespace vedette::ui
