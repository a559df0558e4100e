// A PDF as another program sees it, through poppler's tools.
#pragma once

#include <QFile>
#include <QImage>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <stdexcept>

namespace vedette::test {

class PdfReader {
public:
    explicit PdfReader(const QByteArray& bytes) {
        QFile file(path_);
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
            throw std::runtime_error("cannot write " + path_.toStdString());
    }

    /// With single spaces.
    QString text() const {
        return QString::fromUtf8(run("pdftotext", {"-raw", "-enc", "UTF-8", path_, "-"})).simplified();
    }
    int pageCount() const { return info(R"(Pages:\s+(\d+))").captured(1).toInt(); }
    /// In millimetres.
    QSizeF pageSize() const {
        const QRegularExpressionMatch size = info(R"(Page size:\s+([\d.]+) x ([\d.]+))");
        return QSizeF(size.captured(1).toDouble(), size.captured(2).toDouble()) * 25.4 / 72;
    }
    bool holdsBitmaps() const { return run("pdfimages", {"-list", path_}).count('\n') > 2; }
    /// Pages count from 1.
    QImage page(int number, int dotsPerMillimetre) const {
        const QString place = QString::number(number);
        return QImage::fromData(
            run("pdftoppm", {"-r", QString::number(25.4 * dotsPerMillimetre), "-f", place, "-l", place, path_}));
    }

private:
    static QByteArray run(const QString& tool, const QStringList& words) {
        QProcess process;
        process.start(tool, words);
        if (!process.waitForFinished(120'000) || process.exitCode() != 0)
            throw std::runtime_error(tool.toStdString() +
                                     " (of poppler-utils) failed: " + process.readAllStandardError().toStdString());
        return process.readAllStandardOutput();
    }

    QRegularExpressionMatch info(const char* pattern) const {
        return QRegularExpression(pattern).match(QString::fromUtf8(run("pdfinfo", {path_})));
    }

    QTemporaryDir folder_;
    QString path_ = folder_.filePath("read.pdf");
};

} // namespace vedette::test
