// One imported table as it was understood, with its odds, problems and guesses, to be corrected in place.
#pragma once

#include "core/import/table_correction.h"

#include <QWidget>

#include <functional>

class QCheckBox;
class QLineEdit;
class QPushButton;

namespace vedette::ui {

class RemarkList;
class RowGrid;
class WorkWindow;

class TablePreview : public QWidget {
    Q_OBJECT

public:
    /// It corrects one of `tables`, which outlive it.
    TablePreview(WorkWindow& window, QList<ImportedTable>& tables);

    void showTable(qsizetype place);
    void finishTyping();

signals:
    void corrected();

private:
    ImportedTable& table() const { return tables_[place_]; }
    QLayout* makeOptions();
    QLayout* makeTools();
    void connectFields();
    void correct(const std::function<void()>& correction);
    void refresh();
    void refreshTools();
    /// The place among the results of the current column, or -1.
    qsizetype resultColumn() const;

    WorkWindow& window_;
    QList<ImportedTable>& tables_;
    qsizetype place_ = 0;
    QList<PreviewColumn> columns_;
    QLineEdit* title_;
    QLineEdit* dice_;
    QLineEdit* side_;
    QLineEdit* heading_;
    QCheckBox* once_;
    QCheckBox* picksColumn_;
    QCheckBox* force_;
    RowGrid* grid_;
    RemarkList* remarks_;
    QPushButton* removeRow_ = nullptr;
    QPushButton* removeColumn_ = nullptr;
};

} // namespace vedette::ui
