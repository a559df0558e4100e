// The rows of a table, each with its roll, its words, a bar and its chance. The tables that a row leads to open
// under it.
#pragma once

#include "core/tables/row_odds.h"

#include <QTreeWidget>

namespace vedette::ui {

class Desk;

class OddsRows : public QTreeWidget {
public:
    explicit OddsRows(Desk& desk);

    /// `usual` is the origin that needs no remark. Rows that are open stay so.
    void showLines(const QList<OddsLine>& lines, Origin usual);
    /// The row that came up; -1 for none.
    void mark(int row);
    /// Below zero if it has to scroll.
    int spareHeight() const;

private:
    class Painter;

    void resizeEvent(QResizeEvent* event) override;
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void mousePressEvent(QMouseEvent* event) override;

    Desk& desk_;
    Painter* painter_;
    QList<OddsLine> lines_;
    int marked_ = -1;
};

/// "stand-in".
QString originInWords(Origin origin);

} // namespace vedette::ui
