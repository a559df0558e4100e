// A player at the import window and the pack editor.
#pragma once

#include "core/base/files.h"
#include "tests/support/checks.h"
#include "tests/support/player.h"
#include "ui/desk/background_work.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QLabel>
#include <QListWidget>
#include <QMimeData>
#include <QTableView>
#include <QTemporaryDir>
#include <QTest>
#include <QTimer>

namespace vedette::test {

class EditingPlayer : public Player {
public:
    using Player::Player;

    void importCopied(const QString& text, const QString& html = {}) {
        auto* copied = new QMimeData;
        copied->setText(text);
        if (!html.isEmpty())
            copied->setHtml(html);
        QApplication::clipboard()->setMimeData(copied);
        press("Ctrl+I");
        wait();
    }

    void drop(const QString& name, const QByteArray& bytes) {
        writeFile(folder_.filePath(name), bytes);
        emit desk().fileOffered(folder_.filePath(name));
        wait();
    }

    /// Until what was typed or pasted has been read.
    static void wait() {
        const auto isIdle = [] {
            const QWidget* window = QApplication::activeModalWidget();
            return window == nullptr ||
                   (!window->findChild<ui::BackgroundWork*>()->isRunning() &&
                    !window->findChild<QTimer*>(QString(), Qt::FindDirectChildrenOnly)->isActive());
        };
        ASSERT_TRUE(QTest::qWaitFor(isIdle, 60'000));
    }

    void clickCell(int row, int column) {
        auto* grid = find<QTableView>("Rows");
        grid->setFocus();
        click(grid->viewport(), grid->visualRect(grid->model()->index(row, column)).center());
    }

    void typeInCell(int row, int column, const QString& text) {
        clickCell(row, column);
        type(text);
        press("Return");
        wait();
    }

    /// "1-2|Rain|33.3%"
    QString row(int row) const {
        const QAbstractItemModel& rows = *find<QTableView>("Rows")->model();
        QStringList cells;
        for (int column = 0; column < rows.columnCount(); ++column)
            cells.append(rows.index(row, column).data().toString());
        return cells.join(u'|');
    }

    QString listed(const QString& name) const {
        QStringList lines;
        for (const QListWidgetItem* item : find<QListWidget>(name)->findItems({}, Qt::MatchContains))
            lines.append(item->text());
        return lines.join(u'\n');
    }

    QString message() const { return find<QLabel>("work-message")->text(); }
    QString gameText(const QString& id) const { return session().rules->pack(id)->text; }

private:
    QTemporaryDir folder_;
};

} // namespace vedette::test
