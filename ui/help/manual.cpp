#include "ui/help/manual.h"

#include "core/base/tr.h"
#include "ui/desk/theme.h"

#include <QDir>
#include <QFile>
#include <QFontDatabase>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextTable>

#include <algorithm>
#include <array>

namespace vedette::ui {
namespace {

QString builtInText(const QUrl& address) {
    // The docs link to a shipped pack by its place among the sources.
    QString path = address.path();
    if (path.startsWith("/resources/"))
        path = path.section(u'/', 2, -1, QString::SectionIncludeLeadingSep);
    QFile file(u':' + path);
    return address.scheme() == "qrc" && file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

/// As the sites that show Markdown make them, so that one link serves there and here.
QString anchorOfHeading(const QString& heading) {
    static const QRegularExpression dropped(R"([^\w -])", QRegularExpression::UseUnicodePropertiesOption);
    return heading.trimmed().toLower().remove(dropped).replace(u' ', u'-');
}

ManualPage readManualPage(const QString& path) {
    ManualPage page{.address = QUrl("qrc:/docs/" + path)};
    bool inCode = false;
    for (const QString& line : builtInText(page.address).split(u'\n')) {
        inCode = inCode != line.trimmed().startsWith("```");
        if (!inCode && (line.startsWith("## ") || page.sections.isEmpty())) {
            const QString heading = line.section(u' ', 1).remove(u'`');
            page.sections.append({heading, page.sections.isEmpty() ? QString() : anchorOfHeading(heading), heading});
        } else if (!page.sections.isEmpty()) {
            page.sections.last().text += u' ' + line;
        }
    }
    return page;
}

ManualPart readManualFolder(const QString& title, const QString& folder) {
    const QString index = builtInText(QUrl("qrc:/docs/" + folder + "/index.md"));
    QStringList names = QDir(":/docs/" + folder).entryList({"*.md"}, QDir::Files, QDir::Name);
    std::ranges::stable_sort(names, {}, [&](const QString& name) {
        const qsizetype link = index.lastIndexOf("](" + name + u')');
        return name == "index.md" ? -1 : link < 0 ? index.size() : link;
    });
    ManualPart part{.title = title};
    for (const QString& name : std::as_const(names))
        part.pages.append(readManualPage(folder + u'/' + name));
    return part;
}

QTextCharFormat manualCodeFormat(const Theme& theme) {
    QTextCharFormat code;
    code.setFontFamilies({QFontDatabase::systemFont(QFontDatabase::FixedFont).family(), "Consolas", "Menlo"});
    code.setProperty(QTextFormat::FontPixelSize, theme.px(13));
    return code;
}

void styleManualWords(const QTextBlock& block, const Theme& theme) {
    QList<std::pair<QTextCursor, QTextCharFormat>> changes;
    for (auto piece = block.begin(); !piece.atEnd(); ++piece) {
        const QTextFragment words = piece.fragment();
        QTextCharFormat format = words.charFormat();
        format.clearProperty(QTextFormat::FontSizeAdjustment);
        format.clearProperty(QTextFormat::FontPointSize);
        if (format.fontFixedPitch() || block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage))
            format.merge(manualCodeFormat(theme));
        if (format.isAnchor())
            format.setForeground(theme.accent);
        if (const int level = block.blockFormat().headingLevel(); level > 0) {
            constexpr std::array sizes{26, 19, 15};
            format.setProperty(QTextFormat::FontPixelSize, theme.px(sizes.at(std::min(level, 3) - 1)));
            format.setAnchor(true);
            format.setAnchorNames({anchorOfHeading(block.text())});
        }
        QTextCursor cursor(block);
        cursor.setPosition(words.position());
        cursor.setPosition(words.position() + words.length(), QTextCursor::KeepAnchor);
        changes.append({cursor, format});
    }
    for (auto& [cursor, format] : changes)
        cursor.setCharFormat(format);
}

void styleManualBlock(const QTextBlock& block, const Theme& theme) {
    const auto isCode = [](const QTextBlock& one) {
        return one.isValid() && one.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
    };
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    int above = block.textList() ? 2 : 8;
    int below = above;
    if (cursor.currentTable()) {
        above = below = 0;
    } else if (isCode(block)) {
        above = isCode(block.previous()) ? 0 : above;
        below = isCode(block.next()) ? 0 : below;
        format.setBackground(theme.page);
        format.setNonBreakableLines(false);
    } else if (format.headingLevel() > 0) {
        above = block.position() == 0 ? 0 : 22;
    } else {
        format.setLineHeight(115, QTextBlockFormat::ProportionalHeight);
    }
    format.setTopMargin(theme.px(above));
    format.setBottomMargin(theme.px(below));
    cursor.setBlockFormat(format);
    styleManualWords(block, theme);
}

void styleManualTable(QTextTable& table, const Theme& theme) {
    QTextTableFormat format = table.format();
    format.setBorder(0);
    format.setBorderCollapse(true);
    format.setCellSpacing(0);
    format.setCellPadding(theme.px(5));
    format.setTopMargin(theme.px(4));
    format.setBottomMargin(theme.px(8));
    table.setFormat(format);
    for (int row = 0; row < table.rows(); ++row) {
        for (int column = 0; column < table.columns(); ++column) {
            QTextTableCell cell = table.cellAt(row, column);
            QTextTableCellFormat lined = cell.format().toTableCellFormat();
            lined.setRightPadding(theme.px(14));
            lined.setBottomBorder(1);
            lined.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            lined.setBottomBorderBrush(row == 0 ? theme.muted : theme.line);
            cell.setFormat(lined);
        }
    }
}

} // namespace

QList<ManualPart> manualContents() {
    return {readManualFolder(Tr::tr("Playing"), "manual"),
            readManualFolder(Tr::tr("Writing packs"), "packs"),
            {Tr::tr("Reference"), {readManualPage("limits.md")}}};
}

bool setManualPage(QTextDocument& document, const QUrl& address, const Theme& theme) {
    const QString text = builtInText(address);
    if (text.isEmpty())
        return false;
    document.setUndoRedoEnabled(false);
    document.setBaseUrl(address);
    document.setDefaultFont(theme.font(14));
    document.setIndentWidth(theme.px(24));
    const bool isPage = address.path().endsWith(".md");
    document.setMarkdown(isPage ? text : "# " + address.fileName() + "\n\n````\n" + text + "````\n",
                         QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub) |
                             QTextDocument::MarkdownNoHTML);
    QTextCursor whole(&document);
    whole.beginEditBlock();
    document.setDocumentMargin(theme.px(22));
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next())
        styleManualBlock(block, theme);
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame))
            styleManualTable(*table, theme);
    }
    whole.endEditBlock();
    return true;
}

} // namespace vedette::ui
