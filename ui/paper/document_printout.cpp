#include "core/base/tr.h"
#include "ui/paper/lettering.h"
#include "ui/paper/printout.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QTextDocument>
#include <QTextFrame>

#include <memory>

namespace vedette::ui {

namespace {
constexpr double pixelsInMillimetre = 96 / 25.4;

struct PagedDocument {
    QImage device{1, 1, QImage::Format_RGB32}; ///< fixes the resolution, which would otherwise be the screen's
    std::unique_ptr<QTextDocument> document;
};
} // namespace

QRectF bodyOfPage(QSizeF size) {
    return QRectF({}, size).adjusted(18, 16, -18, -20);
}

void addPageFeet(Printout& printout) {
    const QRectF body = bodyOfPage(printout.size);
    const Lettering foot{.size = 2.9, .colour = QColor(0x66, 0x66, 0x66)};
    const QString title = foot.elided(printout.title, body.width() - 40);
    int number = 0;
    for (Printout::Page& page : printout.pages) {
        const QString count = Tr::tr("Page %1 of %2").arg(++number).arg(printout.pages.size());
        page = [=, drawBody = page](QPainter& painter) {
            const QPointF drop(0, 9);
            foot.draw(painter, body.bottomLeft() + drop, title);
            foot.draw(painter, body.bottomRight() + drop, count, Qt::AlignRight);
            drawBody(painter);
        };
    }
}

Printout documentPrintout(const QString& title, const QTextDocument& document, const PaperChoice& paper) {
    Printout printout{title, paper.portrait()};
    const QRectF body = bodyOfPage(printout.size);
    const QSizeF pageSize = body.size() * pixelsInMillimetre;

    const auto paged = std::make_shared<PagedDocument>();
    paged->device.setDotsPerMeterX(qRound(pixelsInMillimetre * 1000));
    paged->device.setDotsPerMeterY(qRound(pixelsInMillimetre * 1000));
    paged->document.reset(document.clone());
    paged->document->documentLayout()->setPaintDevice(&paged->device);
    paged->document->setUseDesignMetrics(true);
    paged->document->setDocumentMargin(0);
    paged->document->setPageSize(pageSize);

    const int count = paged->document->pageCount();
    for (int page = 0; page < count; ++page) {
        printout.pages.append([=](QPainter& painter) {
            QAbstractTextDocumentLayout::PaintContext context;
            context.clip = QRectF(QPointF(0, page * pageSize.height()), pageSize);
            context.palette.setColor(QPalette::Text, Lettering().colour);
            painter.translate(body.topLeft());
            painter.scale(1 / pixelsInMillimetre, 1 / pixelsInMillimetre);
            painter.translate(-context.clip.topLeft());
            painter.setClipRect(context.clip.adjusted(-2, 0, 2, 0), Qt::IntersectClip);
            paged->document->documentLayout()->draw(&painter, context);
        });
    }
    addPageFeet(printout);
    return printout;
}

} // namespace vedette::ui
