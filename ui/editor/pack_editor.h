// Edits any pack through its grids or its text, saves it among the player's own, and applies it to the game. The text
// is the one truth: a grid's edit is an edit of it, so both share one undo.
#pragma once

#include "core/packs/pack_fault.h"
#include "ui/editor/work_window.h"

#include <memory>
#include <optional>

class QComboBox;
class QTimer;

namespace vedette {
struct Pack;
}

namespace vedette::ui {

class BackgroundWork;
class GridPane;
class RemarkList;
class TomlView;

class PackEditor : public WorkWindow {
public:
    explicit PackEditor(Desk& desk);
    ~PackEditor() override;

    /// With its unsaved changes, if it has any.
    void showPack(const QString& id);
    /// The one that was left unsaved, or the table that is open in the dock, or else the last one, or the game's first.
    void showUsualPack();
    /// A text from outside, as an unsaved change to the pack of that id.
    void propose(const QString& id, const QString& text);

private:
    QLayout* makeHead();
    QPushButton* makePackMenu();
    void makeFoot();
    bool eventFilter(QObject* target, QEvent* event) override;
    void done(int result) override;
    void listPacks();
    void load(const QString& id);
    void keepUnsaved();
    void check();
    void showFaults(const QList<PackFault>& faults);
    void refreshState();
    /// The text as it is to be saved, with all that differs from a shipped pack marked as the player's.
    QString markedText();
    std::shared_ptr<const Pack> save();
    void saveAndApply();
    void startNewPack();
    void saveCopy();
    void removeOwn();

    QString id_;
    QString saved_; ///< the text that needs no saving
    std::optional<QString> shipped_;
    bool warned_ = false;
    QComboBox* packs_;
    QLabel* state_;
    GridPane* grids_;
    TomlView* text_;
    RemarkList* faults_;
    BackgroundWork* work_;
    QTimer* typing_;
    QPushButton* save_ = nullptr;
    QPushButton* apply_ = nullptr;
};

} // namespace vedette::ui
