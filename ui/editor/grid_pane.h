// The grids of a pack: a list of them, and one shown with its odds, origins and faults.
#pragma once

#include "core/packs/editing/pack_draft.h"
#include "core/packs/pack_fault.h"

#include <QSplitter>

#include <functional>

class QLineEdit;
class QListWidget;
class QPushButton;
class QStackedWidget;

namespace vedette::ui {

class EmptyState;
class RowGrid;
class WorkWindow;

class GridPane : public QSplitter {
    Q_OBJECT

public:
    explicit GridPane(WorkWindow& window);

    /// Another pack: starts at its first grid.
    void showPack(const QString& text, const std::optional<QString>& shipped);
    /// The same pack, changed. While the text is not TOML, the grids stay as they were and cannot be edited.
    void showText(const QString& text);
    /// Goes to the table or deck with this id, if there is one.
    void showGrid(const QString& id);
    void markFaults(const QList<PackFault>& faults);
    void finishTyping();

signals:
    void edited(const QString& text);
    /// The lines of the text that the current row or grid stands on.
    void pointedAt(int first, int last);

private:
    QWidget* makeList();
    QWidget* makeSheet();
    QLayout* makeTools();
    void edit(const std::function<void(PackDraft&, const PackGrid&)>& change);
    void addGrid(PackGrid::Kind kind);
    const PackGrid* current() const;
    void refreshList();
    void refreshSheet();
    void refreshTools();

    WorkWindow& window_;
    std::optional<QString> shipped_;
    std::optional<PackDraft> draft_;
    QList<PackGrid> grids_;
    QList<PackFault> faults_;
    QListWidget* list_;
    QStackedWidget* sheets_;
    EmptyState* empty_;
    QLineEdit* title_;
    QLineEdit* dice_;
    RowGrid* grid_;
    QPushButton* addRow_ = nullptr;
    QPushButton* removeRow_ = nullptr;
    QPushButton* putRowBack_ = nullptr;
    QPushButton* putGridBack_ = nullptr;
    QPushButton* removeGrid_ = nullptr;
};

} // namespace vedette::ui
