// What the stand-in printer was last sent, as Poppler reads it.
#pragma once

#include "tests/support/test_home.h"

#include <QProcess>

namespace vedette::test {

/// The text of each page, with single spaces between its words.
inline QStringList printedPages() {
    QProcess reader;
    reader.start("pdftotext", {"-raw", TestHome::printedPath(), "-"});
    reader.waitForFinished();
    QStringList pages;
    for (const QString& page : QString::fromUtf8(reader.readAllStandardOutput()).split(u'\f', Qt::SkipEmptyParts))
        pages << page.simplified();
    return pages;
}

} // namespace vedette::test
