// Rows of texts that are edited in place, each with its chance as a bar, its origin and its faults. It holds no rules:
// it reports each edit, and is then given the rows as they stand.
#pragma once

#include <QTableView>

namespace vedette::ui {

struct Theme;
class RowGridModel;

struct GridContents {
    struct Row {
        QStringList cells;
        QString badge;
        QString fault;
    };

    QStringList headings;
    QList<Row> rows;
    QList<double> chances; ///< one a row, or none
    int labels = 0;        ///< so many columns at the left cannot be edited
};

class RowGrid : public QTableView {
    Q_OBJECT

public:
    explicit RowGrid(const Theme& theme);

    void setContents(const GridContents& contents);
    /// The current row, or -1.
    int row() const { return currentIndex().row(); }
    void goTo(int row, int column = 0);
    /// Takes what is being typed in a cell, as Enter would.
    void finishTyping();

signals:
    void edited(int row, int column, const QString& typed);
    void moved();

private:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void fitCells();

    const Theme& theme_;
    RowGridModel* model_;
};

} // namespace vedette::ui
