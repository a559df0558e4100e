// The pages of a printout, one under another. A click magnifies them, and another fits them to the view again.
#pragma once

#include "ui/desk/theme.h"
#include "ui/paper/printout.h"

#include <QAbstractScrollArea>
#include <QCache>

namespace vedette::ui {

class PageView : public QAbstractScrollArea {
public:
    explicit PageView(const Theme& theme);

    void setPrintout(const Printout& printout);
    /// In place of the pages.
    void setMessage(const QString& message);
    /// The one in the middle of the view.
    qsizetype currentPage() const;

private:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

    void layOut();
    QRect pageBox(qsizetype page) const;

    Theme theme_;
    Printout printout_;
    QString message_;
    bool magnified_ = false;
    QSize pageSize_;
    QCache<qsizetype, QImage> pictures_{4};
};

} // namespace vedette::ui
