#include "ui/help/manual_window.h"

#include "core/base/tr.h"
#include "ui/desk/desk.h"
#include "ui/help/manual.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QShortcut>
#include <QTextBrowser>
#include <QTreeWidget>

#include <algorithm>

namespace vedette::ui {
namespace {

constexpr int addressRole = Qt::UserRole;
constexpr int sectionTextRole = Qt::UserRole + 1;

/// Hides what does not hold every word. True if the item, or any under it, does.
bool showSectionsWith(QTreeWidgetItem& item, const QStringList& words) {
    const QString text = item.data(0, sectionTextRole).toString();
    bool found =
        std::ranges::all_of(words, [&](const QString& one) { return text.contains(one, Qt::CaseInsensitive); });
    for (int place = 0; place < item.childCount(); ++place)
        found = showSectionsWith(*item.child(place), words) || found;
    item.setHidden(!found);
    item.setExpanded(!item.parent() || !words.isEmpty());
    return found;
}

} // namespace

ManualWindow::ManualWindow(Desk& desk)
    : QDialog(desk.window()), desk_(desk), search_(new QLineEdit), contents_(new QTreeWidget), page_(new QTextBrowser),
      back_(new QPushButton(Tr::tr("Back"))) {
    setWindowTitle(Tr::tr("Manual"));
    search_->setAccessibleName(Tr::tr("Search the manual"));
    search_->setPlaceholderText(search_->accessibleName());
    search_->setClearButtonEnabled(true);
    search_->setMaxLength(200);
    contents_->setAccessibleName(Tr::tr("Contents"));
    contents_->setHeaderHidden(true);
    contents_->setRootIsDecorated(false);
    contents_->setIndentation(desk.theme().px(16));
    page_->setAccessibleName(Tr::tr("Page of the manual"));
    page_->setOpenLinks(false);
    back_->setShortcut(QKeySequence::Back);
    auto* closing = new QPushButton(Tr::tr("Close"));
    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {back_, closing}) {
        button->setAutoDefault(false);
        buttons->addWidget(button);
    }
    auto* side = new QVBoxLayout;
    side->addWidget(search_);
    side->addWidget(contents_);
    side->addLayout(buttons);
    auto* row = new QHBoxLayout(this);
    row->addLayout(side, 3);
    row->addWidget(page_, 8);
    resize(QSize(desk.theme().px(1120), desk.theme().px(700)).boundedTo(desk.window()->size()));

    listContents();
    connect(contents_, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item)
            follow(item->data(0, addressRole).toUrl());
    });
    connect(page_, &QTextBrowser::anchorClicked, this, &ManualWindow::follow);
    connect(search_, &QLineEdit::textChanged, this, &ManualWindow::search);
    connect(search_, &QLineEdit::returnPressed, contents_, qOverload<>(&QWidget::setFocus));
    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, search_, qOverload<>(&QWidget::setFocus));
    connect(back_, &QPushButton::clicked, this, &ManualWindow::goBack);
    connect(closing, &QPushButton::clicked, this, &QWidget::close);
    connect(&desk, &Desk::themeChanged, this, [this] { display(shown_); });
    display(contents_->topLevelItem(0)->child(0)->data(0, addressRole).toUrl());
}

void ManualWindow::listContents() {
    for (const ManualPart& part : manualContents()) {
        auto* partItem = new QTreeWidgetItem(contents_, {part.title});
        QFont strong;
        strong.setWeight(QFont::DemiBold);
        partItem->setFont(0, strong);
        partItem->setFlags(Qt::ItemIsEnabled);
        for (const ManualPage& page : part.pages) {
            QTreeWidgetItem* pageItem = nullptr;
            for (const ManualSection& section : page.sections) {
                auto* item = new QTreeWidgetItem(pageItem ? pageItem : partItem, {section.heading});
                item->setData(0, addressRole, pageItem ? page.address.resolved(u'#' + section.anchor) : page.address);
                item->setData(0, sectionTextRole, section.text);
                item->setToolTip(0, toolTipText(section.heading));
                pageItem = pageItem ? pageItem : item;
            }
        }
        partItem->setExpanded(true);
    }
}

void ManualWindow::follow(const QUrl& link) {
    const Place left{shown_, page_->verticalScrollBar()->value()};
    if (link.scheme().startsWith("http"))
        QDesktopServices::openUrl(link);
    else if (!link.isEmpty() && display(shown_.resolved(link)))
        earlier_.append(left);
    back_->setEnabled(!earlier_.isEmpty());
}

bool ManualWindow::display(const QUrl& address) {
    if (!setManualPage(*page_->document(), address, desk_.theme()))
        return false;
    shown_ = address;
    page_->moveCursor(QTextCursor::Start);
    page_->verticalScrollBar()->setValue(0);
    page_->scrollToAnchor(address.fragment());
    markFound();
    back_->setEnabled(!earlier_.isEmpty());

    const QSignalBlocker quiet(contents_);
    for (QTreeWidgetItemIterator item(contents_); *item; ++item) {
        const QUrl listed = (*item)->data(0, addressRole).toUrl();
        if (listed == address || listed == address.adjusted(QUrl::RemoveFragment))
            contents_->setCurrentItem(*item);
    }
    return true;
}

void ManualWindow::goBack() {
    const Place place = earlier_.takeLast();
    display(place.address);
    page_->verticalScrollBar()->setValue(place.scrolled);
}

void ManualWindow::search() {
    const QStringList words = search_->text().split(u' ', Qt::SkipEmptyParts);
    for (int part = 0; part < contents_->topLevelItemCount(); ++part)
        showSectionsWith(*contents_->topLevelItem(part), words);
    markFound();
}

void ManualWindow::markFound() {
    QTextCharFormat marked;
    marked.setBackground(desk_.theme().gold);
    marked.setForeground(desk_.theme().night);
    QList<QTextEdit::ExtraSelection> marks;
    for (const QString& word : search_->text().split(u' ', Qt::SkipEmptyParts)) {
        QTextCursor found(page_->document());
        while (word.size() > 1 && !(found = page_->document()->find(word, found)).isNull())
            marks.append({found, marked});
    }
    page_->setExtraSelections(marks);
}

} // namespace vedette::ui
