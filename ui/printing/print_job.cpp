#include "ui/printing/print_job.h"

#include "core/base/files.h"
#include "core/base/refusal.h"
#include "core/base/tr.h"

#include <QPainter>
#include <QPrintDialog>
#include <QPrinter>
#include <QPrinterInfo>
#include <QSettings>

#include <algorithm>
#include <memory>

namespace vedette::ui {

namespace {
/// The dialog may have narrowed the pages, or changed the paper. Pages shrink to fit smaller paper, and never grow.
Printout asSetUpOn(const QPrinter& printer, const Printout& printout) {
    Printout job{printout.title, printer.pageLayout().fullRect(QPageLayout::Millimeter).size()};
    const double fit = std::min(job.size.width() / printout.size.width(), job.size.height() / printout.size.height());
    const QPageRanges ranges = printer.pageRanges();
    for (int place = 0; place < printout.pages.size(); ++place) {
        if (!ranges.isEmpty() && !ranges.contains(place + 1))
            continue;
        job.pages.append([page = printout.pages[place], scale = fit < 0.99 ? fit : 1](QPainter& painter) {
            painter.scale(scale, scale);
            page(painter);
        });
    }
    if (job.pages.isEmpty())
        throw Refusal(Tr::tr("none of its %1 pages is in that range").arg(printout.pages.size()));
    return job;
}

QString printTo(QPrinter& printer, const Printout& printout) {
    printer.setFullPage(true);
    const Printout job = asSetUpOn(printer, printout);
    if (const QString path = printer.outputFileName(); !path.isEmpty()) {
        writeFile(path, pdfOf(job));
        return path;
    }
    printOn(printer, job);
    QSettings().setValue("print/printer", printer.printerName());
    return printer.printerName();
}

void reportOn(const std::function<QString()>& print, const PrintOutcome& outcome) {
    try {
        outcome(Tr::tr("Printed to %1").arg(print()), false);
    } catch (const Refusal& refusal) {
        outcome(refusal.message(), true);
    }
}
} // namespace

void sendToPrinter(QWidget* parent, const Printout& printout, const PaperChoice& paper, PrinterChoice choice,
                   const PrintOutcome& outcome) {
    if (const QString path = qEnvironmentVariable("VEDETTE_PRINT_TO"); !path.isEmpty()) {
        return reportOn(
            [&] {
                writeFile(path, pdfOf(printout));
                return QString(path);
            },
            outcome);
    }
    QPrinterInfo usual = QPrinterInfo::printerInfo(QSettings().value("print/printer").toString());
    if (usual.isNull())
        usual = QPrinterInfo::defaultPrinter();
    const auto printer = std::make_shared<QPrinter>(usual, QPrinter::HighResolution);
    printer->setDocName(printout.title);
    printer->setFullPage(true);
    printer->setPageSize(pageLayoutOf(printout).pageSize());
    printer->setPageOrientation(pageLayoutOf(printout).orientation());
    printer->setColorMode(paper.blackAndWhite ? QPrinter::GrayScale : QPrinter::Color);
    const auto print = [printer, printout, outcome] { reportOn([&] { return printTo(*printer, printout); }, outcome); };
    if (choice == PrinterChoice::Usual && !usual.isNull())
        return print();

    auto* dialog = new QPrintDialog(printer.get(), parent);
    dialog->setMinMax(1, static_cast<int>(printout.pages.size()));
    QObject::connect(dialog, &QDialog::finished, dialog, [dialog, print](int result) {
        dialog->deleteLater();
        if (result == QDialog::Accepted)
            print();
    });
    dialog->open();
}

} // namespace vedette::ui
