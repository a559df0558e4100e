#include "ui/printing/page_view.h"

#include "core/base/tr.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

#include <algorithm>

namespace vedette::ui {

namespace {
constexpr int pageGap = 16;
constexpr double magnification = 2;
} // namespace

PageView::PageView(const Theme& theme) : theme_(theme) {
    setAccessibleName(Tr::tr("Pages"));
    setToolTip(Tr::tr("Click to look closer"));
    setFrameShape(QFrame::NoFrame);

    viewport()->setCursor(Qt::PointingHandCursor);
    verticalScrollBar()->setSingleStep(40);
    horizontalScrollBar()->setSingleStep(40);
}

void PageView::setPrintout(const Printout& printout) {
    printout_ = printout;
    message_.clear();
    layOut();
}

void PageView::setMessage(const QString& message) {
    setPrintout({});
    message_ = message;
}

qsizetype PageView::currentPage() const {
    const int middle = verticalScrollBar()->value() + viewport()->height() / 2;
    return std::max<qsizetype>(
        0, std::min<qsizetype>(middle / (pageSize_.height() + pageGap), printout_.pages.size() - 1));
}

void PageView::layOut() {
    const QSize room = size()
                           .shrunkBy({pageGap, pageGap, pageGap + verticalScrollBar()->sizeHint().width(), pageGap})
                           .expandedTo({50, 50});
    pageSize_ = printout_.pages.isEmpty() ? room : printout_.size.scaled(room, Qt::KeepAspectRatio).toSize();
    pageSize_ *= magnified_ ? magnification : 1;
    pictures_.clear();
    const int step = pageSize_.height() + pageGap;
    verticalScrollBar()->setPageStep(magnified_ ? viewport()->height() : step);
    verticalScrollBar()->setRange(0, step * static_cast<int>(printout_.pages.size()) + pageGap - viewport()->height());
    horizontalScrollBar()->setPageStep(viewport()->width());
    horizontalScrollBar()->setRange(0, pageSize_.width() + 2 * pageGap - viewport()->width());
    viewport()->update();
}

QRect PageView::pageBox(qsizetype page) const {
    const int left = std::max(pageGap, (viewport()->width() - pageSize_.width()) / 2);
    const int step = pageSize_.height() + pageGap;
    const int top =
        std::max(pageGap, (viewport()->height() - step * static_cast<int>(printout_.pages.size()) + pageGap) / 2);
    return {QPoint(left - horizontalScrollBar()->value(),
                   top + step * static_cast<int>(page) - verticalScrollBar()->value()),
            pageSize_};
}

void PageView::paintEvent(QPaintEvent*) {
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), theme_.band);
    painter.setPen(theme_.warning);
    painter.setFont(theme_.font(16));
    painter.drawText(viewport()->rect().adjusted(40, 0, -40, 0), Qt::AlignCenter | Qt::TextWordWrap, message_);
    for (qsizetype page = 0; page < printout_.pages.size(); ++page) {
        const QRect box = pageBox(page);
        if (!box.intersects(viewport()->rect()))
            continue;
        if (!pictures_.contains(page)) {
            const double dotsPerInch = devicePixelRatioF() * box.width() * 25.4 / printout_.size.width();
            pictures_.insert(page, new QImage(imageOf(printout_, page, dotsPerInch)));
        }
        painter.fillRect(box.adjusted(-1, -1, 1, 2), QColor(0, 0, 0, 50));
        painter.drawImage(box, *pictures_[page]);
    }
}

void PageView::resizeEvent(QResizeEvent*) {
    layOut();
}

void PageView::mousePressEvent(QMouseEvent* event) {
    const QPointF onPages = event->position() - pageBox(0).topLeft();
    magnified_ = !magnified_;
    layOut();
    const QPoint stray =
        (pageBox(0).topLeft() + onPages * (magnified_ ? magnification : 1 / magnification) - event->position())
            .toPoint();
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + stray.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + stray.y());
}

} // namespace vedette::ui
