#include "ui/log/standing_window.h"

#include "core/base/tr.h"
#include "core/session/report/battle_report.h"
#include "ui/desk/desk.h"
#include "ui/paper/map_export.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace vedette::ui {

StandingWindow::StandingWindow(Desk& desk) : QDialog(desk.window()), desk_(desk), page_(new QTextBrowser) {
    setWindowTitle(Tr::tr("The game as it stood"));
    page_->setAccessibleName(windowTitle());
    page_->setOpenLinks(false);

    auto* buttons = new QHBoxLayout;
    const auto addButton = [&](const QString& text, const QKeySequence& key, const std::function<void()>& pressed) {
        auto* button = new QPushButton(text);
        button->setAccessibleName(text);
        button->setShortcut(key);
        button->setToolTip(key.toString(QKeySequence::NativeText));
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, pressed);
        buttons->addWidget(button);
        return button;
    };
    addButton(Tr::tr("Earlier"), Qt::Key_Left, [this] { emit neighbourWanted(-1); });
    addButton(Tr::tr("Later"), Qt::Key_Right, [this] { emit neighbourWanted(1); });
    buttons->addWidget(plainLabel(Tr::tr("Looking back changes nothing."), "muted"), 1, Qt::AlignCenter);
    setLook(addButton(Tr::tr("Close"), {}, [this] { close(); }), "primary");

    auto* column = new QVBoxLayout(this);
    column->addWidget(page_);
    column->addLayout(buttons);
    resize(QSize(desk.theme().px(720), desk.theme().px(640)).boundedTo(desk.window()->size()));

    connect(&desk.game(), &Game::opened, this, &QWidget::close);
    connect(&desk, &Desk::themeChanged, this, &QWidget::close);
    connect(&desk.game(), &Game::logChanged, this, [this](int kept) {
        if (kept < number_)
            close();
    });
}

void StandingWindow::lookAt(const LogEntry& entry) {
    const Theme& theme = desk_.theme();
    const Session then = desk_.game().sessionAt(entry.step);
    const Report report = standingReport(then, entry);
    number_ = entry.number;

    QTextDocument& document = *page_->document();
    document.clear();
    document.setDocumentMargin(theme.px(14));
    document.setIndentWidth(theme.px(20));
    document.setDefaultStyleSheet(QString("h2 { margin-top: 14px; margin-bottom: 2px; } .note { font-style: italic; }"
                                          "p, ul { margin-top: 4px; margin-bottom: 4px; } .aside { color: %1; }")
                                      .arg(theme.muted.name()));
    const int mapWidth = width() - theme.px(90);
    if (report.hasMap())
        document.addResource(QTextDocument::ImageResource, QUrl("map"),
                             mapImage(then, qRound(mapWidth * devicePixelRatioF())));
    document.setHtml(reportBodyAsHtml(report, QString(R"(<img src="map" width="%1">)").arg(mapWidth)));
    page_->moveCursor(QTextCursor::Start);
    show();
}

} // namespace vedette::ui
