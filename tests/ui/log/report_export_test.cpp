#include "core/base/files.h"
#include "tests/core/arrivals/arrival_game.h"
#include "tests/support/checks.h"
#include "ui/report/report_export.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTextDocument>

namespace vedette::test {
namespace {

class ReportFiles : public testing::Test {
protected:
    QByteArray exported(const QString& name) {
        ui::exportReport(table.session(), table.game.log(), folder.filePath(name));
        return readFile(folder.filePath(name), 10'000'000);
    }

    ArrivalGame table;
    QTemporaryDir folder;
};

TEST_F(ReportFiles, TheWebPageHoldsItsMap) {
    table.play("mark-lost");
    const QByteArray html = exported("battle.HTML");
    const qsizetype start = html.indexOf("base64,") + 7;
    EXPECT_EQ(QImage::fromData(QByteArray::fromBase64(html.mid(start, html.indexOf('"', start) - start))).width(),
              1400);
    EXPECT_EQ(QDir(folder.path()).entryList(QDir::Files).size(), 1);
}

TEST_F(ReportFiles, TheMarkdownsMapGoesBesideIt) {
    table.play("mark-lost");
    EXPECT_TRUE(exported("day (1).md").contains("](day%20%281%29-map.png)"));
    EXPECT_FALSE(QImage(folder.filePath("day (1)-map.png")).isNull());
}

TEST_F(ReportFiles, AMarkdownReaderGivesANoteBackAsItWasTyped) {
    const QString note = "1. *a* _b_ `c` <i>d</i> &amp; [e](f) ![g](h) ~~i~~ |j| \\ # $k$";
    table.play("note", {{"text", note}});
    QTextDocument read;
    read.setMarkdown(QString::fromUtf8(exported("battle.md")));
    EXPECT_THAT(read.toPlainText(), Says(note));
}

TEST_F(ReportFiles, ThePdfIsAPdf) {
    EXPECT_TRUE(exported("battle.pdf").startsWith("%PDF"));
}

TEST_F(ReportFiles, AWrongEndingOrFolderIsRefusedByName) {
    EXPECT_THAT(refusalOf([&] { exported("battle.doc"); }), Says("battle.doc: a battle report's name must end in"));
    EXPECT_THAT(refusalOf([&] { exported("missing/battle.md"); }), Says("missing/battle.md"));
    EXPECT_THAT(refusalOf([&] { ui::exportLog(table.session(), table.game.log(), folder.filePath("log.md")); }),
                Says(".csv or .json"));
    EXPECT_TRUE(QDir(folder.path()).isEmpty());
}

} // namespace
} // namespace vedette::test
