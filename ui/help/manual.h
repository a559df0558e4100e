// The pages under docs/, which are built into the program, and the links between them.
#pragma once

#include <QList>
#include <QStringList>
#include <QUrl>

class QTextDocument;

namespace vedette::ui {

struct Theme;

struct ManualSection {
    QString heading;
    QString anchor; ///< empty for the page's opening, whose heading is its title
    QString text;
};

struct ManualPage {
    QUrl address; ///< "qrc:/docs/manual/log.md"
    QList<ManualSection> sections;

    QString title() const { return sections.value(0).heading; }
};

struct ManualPart {
    QString title;
    QList<ManualPage> pages;
};

/// Within a part, the pages stand in the order in which its index links to them.
QList<ManualPart> manualContents();

/// Fills the document with a page, or with a shipped pack's text, and gives each heading its anchor. False if the
/// program holds no such file.
bool setManualPage(QTextDocument& document, const QUrl& address, const Theme& theme);

} // namespace vedette::ui
