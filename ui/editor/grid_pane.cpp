#include "ui/editor/grid_pane.h"

#include "core/base/tr.h"
#include "core/import/table_review.h"
#include "ui/desk/desk.h"
#include "ui/desk/empty_state.h"
#include "ui/desk/flow_layout.h"
#include "ui/editor/row_grid.h"
#include "ui/editor/work_window.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QStackedWidget>

#include <algorithm>

namespace vedette::ui {
namespace {

QString faultsOnLines(const QList<PackFault>& faults, int first, int last) {
    QStringList messages;
    for (const PackFault& fault : faults) {
        if (fault.place.line >= first && fault.place.line <= last)
            messages.append(fault.message);
    }
    return messages.join(u'\n');
}

/// In a pack that is all the player's, "mine" would say nothing.
QString originBadge(Origin origin, bool isCopy) {
    return origin == Origin::StandIn          ? Tr::tr("stand-in")
           : origin == Origin::Mine && isCopy ? Tr::tr("mine")
                                              : QString();
}

QString gridInList(const PackGrid& grid, bool isCopy) {
    const auto has = [&](Origin origin) {
        return std::ranges::find(grid.rows, origin, &PackGrid::Row::origin) != grid.rows.end();
    };
    const QString badge = originBadge(isCopy && has(Origin::Mine) ? Origin::Mine
                                      : has(Origin::StandIn)      ? Origin::StandIn
                                                                  : Origin::Published,
                                      isCopy);
    return badge.isEmpty() || grid.kind == PackGrid::Kind::StandIns ? grid.title : grid.title + "  ·  " + badge;
}

} // namespace

GridPane::GridPane(WorkWindow& window)
    : window_(window), list_(new QListWidget), sheets_(new QStackedWidget),
      empty_(new EmptyState(
          Tr::tr("No tables yet"),
          Tr::tr("Add a table, a deck or a list of unit types at the left. All other rules are in the pack's text."))),
      title_(new QLineEdit), dice_(new QLineEdit), grid_(new RowGrid(window.desk().theme())) {
    setChildrenCollapsible(false);
    setHandleWidth(12);
    addWidget(makeList());
    sheets_->addWidget(empty_);
    sheets_->addWidget(makeSheet());
    addWidget(sheets_);
    setStretchFactor(1, 1);
    setSizes({260, 620});

    connect(list_, &QListWidget::currentRowChanged, this, [this] {
        grid_->setCurrentIndex({});
        refreshSheet();
        grid_->scrollToTop();
    });
    connect(grid_, &RowGrid::moved, this, &GridPane::refreshTools);
    connect(grid_, &RowGrid::edited, this, [this](int row, int column, const QString& typed) {
        edit([&](PackDraft& draft, const PackGrid& grid) { draft.setCell(grid, row, column, typed); });
    });
    for (QLineEdit* field : {title_, dice_}) {
        connect(field, &QLineEdit::editingFinished, this, [this, field, key = field == title_ ? "title" : "dice"] {
            if (!field->isModified())
                return;
            field->setModified(false);
            edit([&](PackDraft& draft, const PackGrid& grid) { draft.setField(grid, key, field->text()); });
        });
    }
}

QWidget* GridPane::makeList() {
    list_->setAccessibleName(Tr::tr("Tables of the pack"));
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setWordWrap(true);
    list_->setTextElideMode(Qt::ElideNone);
    list_->setResizeMode(QListView::Adjust);
    QPushButton* add = window_.makeButton(Tr::tr("Add"), {});
    auto* kinds = new QMenu(add);
    kinds->addAction(Tr::tr("A table"), this, [this] { addGrid(PackGrid::Kind::Table); });
    kinds->addAction(Tr::tr("A deck"), this, [this] { addGrid(PackGrid::Kind::Deck); });
    kinds->addAction(Tr::tr("A unit type"), this, [this] { addGrid(PackGrid::Kind::Units); });
    add->setMenu(kinds);
    add->setAccessibleName(Tr::tr("Add a table or a deck"));
    removeGrid_ = window_.makeButton(Tr::tr("Remove"), [this] { edit(&PackDraft::removeGrid); });
    removeGrid_->setAccessibleName(Tr::tr("Remove the table"));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(add);
    buttons->addWidget(removeGrid_);
    auto* pane = new QWidget;
    auto* column = new QVBoxLayout(pane);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addWidget(list_, 1);
    column->addLayout(buttons);
    return pane;
}

QWidget* GridPane::makeSheet() {
    title_->setMaxLength(200);
    dice_->setFixedWidth(window_.desk().theme().px(120));
    auto* head = new QHBoxLayout;
    head->addWidget(labelledField(Tr::tr("Title"), title_), 1);
    head->addWidget(labelledField(Tr::tr("Dice"), dice_));
    auto* sheet = new QWidget;
    auto* column = new QVBoxLayout(sheet);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addLayout(head);
    column->addWidget(grid_, 1);
    column->addLayout(makeTools());
    return sheet;
}

QLayout* GridPane::makeTools() {
    addRow_ = window_.makeButton(Tr::tr("Add a row"), [this] {
        const int place = grid_->row() < 0 ? static_cast<int>(current()->rows.size()) : grid_->row() + 1;
        edit([&](PackDraft& draft, const PackGrid& grid) { draft.addRow(grid, place); });
        grid_->goTo(place, current()->kind == PackGrid::Kind::Units ? 0 : 1);
        grid_->setFocus();
    });
    removeRow_ = window_.makeButton(Tr::tr("Remove the row"), [this] {
        edit([this](PackDraft& draft, const PackGrid& grid) { draft.removeRow(grid, grid_->row()); });
    });
    putRowBack_ = window_.makeButton(Tr::tr("Put the row back"), [this] {
        edit([this](PackDraft& draft, const PackGrid& grid) { draft.putBack(grid, grid_->row()); });
    });
    putGridBack_ = window_.makeButton(Tr::tr("Put the table back"), [this] {
        edit([](PackDraft& draft, const PackGrid& grid) { draft.putBack(grid); });
    });
    auto* flow = new FlowLayout;
    for (QPushButton* tool : {addRow_, removeRow_, putRowBack_, putGridBack_})
        flow->addWidget(tool);
    return flow;
}

void GridPane::showPack(const QString& text, const std::optional<QString>& shipped) {
    shipped_ = shipped;
    grids_.clear();
    faults_.clear();
    draft_.reset();
    list_->clear();
    showText(text);
}

void GridPane::showText(const QString& text) {
    if (draft_ && draft_->text() == text)
        return;
    try {
        draft_ = PackDraft(text, shipped_);
        grids_ = gridsOfPack(draft_->pack());
    } catch (const Refusal&) {
        draft_.reset();
    }
    setEnabled(draft_.has_value());
    refreshList();
    refreshSheet();
}

void GridPane::showGrid(const QString& id) {
    for (int place = 0; draft_ && place < grids_.size(); ++place) {
        if (!grids_[place].owner.isEmpty() && tomlText(*draft_->pack().find(grids_[place].owner), "id") == id)
            list_->setCurrentRow(place);
    }
}

void GridPane::markFaults(const QList<PackFault>& faults) {
    if (faults == faults_)
        return;
    faults_ = faults;
    refreshList();
    refreshSheet();
}

void GridPane::finishTyping() {
    grid_->finishTyping();
    emit title_->editingFinished();
    emit dice_->editingFinished();
}

void GridPane::edit(const std::function<void(PackDraft&, const PackGrid&)>& change) {
    if (!draft_)
        return;
    window_.attempt([&] {
        PackDraft next = *draft_;
        change(next, grids_.value(list_->currentRow()));
        showText(next.text());
        emit edited(next.text());
    });
}

void GridPane::addGrid(PackGrid::Kind kind) {
    edit([kind](PackDraft& draft, const PackGrid&) { draft.addGrid(kind); });
    const auto isAdded = [kind](const PackGrid& grid) {
        return grid.kind == kind && grid.list.first() != u"unit_trait";
    };
    list_->setCurrentRow(static_cast<int>(grids_.rend() - std::find_if(grids_.rbegin(), grids_.rend(), isAdded) - 1));
    title_->setFocus();
    title_->selectAll();
}

const PackGrid* GridPane::current() const {
    const int place = list_->currentRow();
    return place >= 0 && place < grids_.size() ? &grids_[place] : nullptr;
}

void GridPane::refreshList() {
    const Theme& theme = window_.desk().theme();
    const QSignalBlocker unheard(list_);
    const int place = std::max(0, list_->currentRow());
    while (list_->count() > grids_.size())
        delete list_->takeItem(list_->count() - 1);
    for (int i = 0; i < grids_.size(); ++i) {
        QListWidgetItem* item = i < list_->count() ? list_->item(i) : new QListWidgetItem(list_);
        const bool sound = faultsOnLines(faults_, grids_[i].firstLine, grids_[i].lastLine).isEmpty();
        item->setText((sound ? "" : "▲ ") + gridInList(grids_[i], shipped_.has_value()));
        item->setToolTip(toolTipText(item->text()));
        item->setForeground(sound ? theme.ink : theme.warning);
    }
    list_->setCurrentRow(std::min(place, list_->count() - 1));
}

void GridPane::refreshSheet() {
    const PackGrid* grid = current();
    sheets_->setCurrentIndex(grid == nullptr ? 0 : 1);
    removeGrid_->setEnabled(grid != nullptr && !grid->owner.isEmpty());
    if (grid == nullptr || !draft_)
        return;
    const bool isRolled = !grid->owner.isEmpty();
    const ImportedTable rolls = isRolled ? rollsOfGrid(*grid, draft_->pack()) : ImportedTable();
    for (const auto& [field, text] : {std::pair(title_, grid->title), std::pair(dice_, rolls.dice)}) {
        if (!field->isModified()) {
            field->setText(text);
            field->setCursorPosition(0);
        }
    }
    title_->setEnabled(isRolled);
    dice_->parentWidget()->setVisible(isRolled && !rolls.isDeck);
    GridContents contents{.headings = grid->headings,
                          .chances = isRolled ? reviewTable(rolls).chances : QList<double>(),
                          .labels = grid->kind == PackGrid::Kind::StandIns ? 2 : 0};
    for (const PackGrid::Row& row : grid->rows) {
        contents.rows.append({.badge = originBadge(row.origin, shipped_.has_value()),
                              .fault = faultsOnLines(faults_, row.firstLine, row.lastLine)});
        for (const PackGrid::Cell& cell : row.cells)
            contents.rows.last().cells.append(cell.text);
    }
    grid_->setContents(contents);
    refreshTools();
}

void GridPane::refreshTools() {
    const PackGrid* grid = current();
    if (grid == nullptr || !draft_)
        return;
    const int row = grid_->row() < grid->rows.size() ? grid_->row() : -1;
    addRow_->setVisible(!grid->list.isEmpty());
    removeRow_->setVisible(!grid->list.isEmpty());
    removeRow_->setEnabled(row >= 0);
    putRowBack_->setVisible(shipped_.has_value());
    putRowBack_->setEnabled(row >= 0 && draft_->canPutBack(*grid, row));
    putGridBack_->setVisible(shipped_ && !grid->owner.isEmpty());
    putGridBack_->setEnabled(draft_->canPutBack(*grid));
    if (row >= 0)
        emit pointedAt(grid->rows[row].firstLine, grid->rows[row].lastLine);
    else
        emit pointedAt(std::max(1, grid->firstLine), grid->firstLine);
}

} // namespace vedette::ui
