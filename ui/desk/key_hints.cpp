#include "ui/desk/key_hints.h"

#include "ui/desk/desk.h"
#include "ui/desk/flow_layout.h"
#include "ui/desk/key_button.h"

#include <QAction>

namespace vedette::ui {

KeyHints::KeyHints(Desk& desk, QWidget* parent) : QWidget(parent), desk_(desk) {
    new FlowLayout(this);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
}

void KeyHints::add(QAction* command, const QString& word) {
    auto* button =
        new KeyButton(desk_, KeyButton::Place::Tab, command->shortcut().toString(QKeySequence::NativeText), word);
    layout()->addWidget(button);
    const auto follow = [button, command, word] {
        button->setWords(word.isEmpty() ? command->iconText().remove(u'…') : word);
        button->setCheckable(command->isCheckable());
        button->setChecked(command->isChecked());
        button->setVisible(command->isEnabled() && command->isVisible());
    };
    follow();
    connect(command, &QAction::changed, button, follow);
    connect(button, &QAbstractButton::clicked, command, &QAction::trigger);
}

} // namespace vedette::ui
