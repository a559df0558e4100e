#include "ui/editor/toml_view.h"

#include "core/base/tr.h"
#include "ui/desk/theme.h"

#include <QFontDatabase>
#include <QPainter>
#include <QRegularExpression>
#include <QSyntaxHighlighter>
#include <QTextBlock>

#include <algorithm>

namespace vedette::ui {
namespace {

class TomlColours : public QSyntaxHighlighter {
public:
    TomlColours(QTextDocument* document, const Theme& theme) : QSyntaxHighlighter(document), theme_(theme) {}

private:
    void highlightBlock(const QString& line) override {
        static const QRegularExpression part(R"((^\s*\[\[?[\w.-]+\]\]?)|("(?:[^"\\]++|\\.)*+"|'[^']*+')|(#.*))");
        for (const QRegularExpressionMatch& match : part.globalMatch(line)) {
            QTextCharFormat format;
            format.setForeground(match.hasCaptured(1)   ? theme_.accent
                                 : match.hasCaptured(2) ? theme_.sideColour(0)
                                                        : theme_.muted);
            format.setFontWeight(match.hasCaptured(1) ? QFont::Bold : QFont::Normal);
            setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()), format);
        }
    }

    const Theme& theme_;
};

} // namespace

TomlView::TomlView(const Theme& theme) : theme_(theme), numbers_(new QWidget(this)) {
    setAccessibleName(Tr::tr("The pack's text"));
    QFont type = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    type.setPixelSize(theme.px(12));
    setFont(type);
    setTabChangesFocus(true);
    new TomlColours(document(), theme);
    numbers_->installEventFilter(this);
    connect(this, &QPlainTextEdit::updateRequest, numbers_, qOverload<>(&QWidget::update));
    connect(this, &QPlainTextEdit::blockCountChanged, this, &TomlView::placeLineNumbers);
    placeLineNumbers();
}

QString TomlView::text() const {
    return document()->toRawText().replace(QChar::ParagraphSeparator, u'\n');
}

void TomlView::replaceText(const QString& text) {
    const QString old = this->text();
    const qsizetype start = std::ranges::mismatch(old, text).in1 - old.begin();
    const qsizetype same =
        std::mismatch(old.rbegin(), old.rend() - start, text.rbegin(), text.rend() - start).first - old.rbegin();
    if (old == text)
        return;
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    cursor.setPosition(static_cast<int>(start));
    cursor.setPosition(static_cast<int>(old.size() - same), QTextCursor::KeepAnchor);
    cursor.insertText(text.sliced(start, text.size() - same - start));
    cursor.endEditBlock();
}

QList<QTextEdit::ExtraSelection> TomlView::tint(int first, int last, const QColor& colour) const {
    QList<QTextEdit::ExtraSelection> tints;
    for (int line = first; line <= std::min({last, first + 100, blockCount()}); ++line) {
        QTextEdit::ExtraSelection one{QTextCursor(document()->findBlockByNumber(line - 1)), {}};
        one.cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        one.format.setBackground(colour);
        tints.append(one);
    }
    return tints;
}

void TomlView::markFaults(const QList<PackFault>& faults) {
    QColor colour = theme_.warning;
    colour.setAlpha(55);
    faulty_.clear();
    for (const PackFault& fault : faults)
        faulty_ += tint(fault.place.line, fault.place.line, colour);
    setExtraSelections(shown_ + faulty_);
    numbers_->update();
}

void TomlView::showLines(int first, int last) {
    shown_ = tint(first, last, theme_.wash);
    setExtraSelections(shown_ + faulty_);
    if (!hasFocus() && !shown_.isEmpty())
        moveCursorTo(first);
}

void TomlView::moveCursorTo(int line) {
    setTextCursor(QTextCursor(document()->findBlockByNumber(std::clamp(line, 1, blockCount()) - 1)));
    centerCursor();
}

void TomlView::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    placeLineNumbers();
}

void TomlView::placeLineNumbers() {
    const int width = fontMetrics().horizontalAdvance(QString::number(std::max(100, blockCount()))) + theme_.px(10);
    if (viewportMargins().left() != width)
        setViewportMargins(width, 0, 0, 0);
    numbers_->setGeometry(QRect(contentsRect().topLeft(), QSize(width, contentsRect().height())));
}

bool TomlView::eventFilter(QObject* target, QEvent* event) {
    if (target != numbers_ || event->type() != QEvent::Paint)
        return QPlainTextEdit::eventFilter(target, event);
    paintLineNumbers();
    return true;
}

void TomlView::paintLineNumbers() {
    QPainter painter(numbers_);
    painter.setFont(font());
    for (QTextBlock line = firstVisibleBlock(); line.isValid(); line = line.next()) {
        const int top = qRound(blockBoundingGeometry(line).translated(contentOffset()).top());
        if (top > numbers_->height())
            break;
        const QRect box(0, top, numbers_->width() - theme_.px(4), fontMetrics().height());
        const bool faulty = std::ranges::any_of(faulty_, [&](const auto& mark) { return mark.cursor.block() == line; });
        if (faulty)
            painter.fillRect(box, theme_.warning);
        painter.setPen(faulty ? theme_.card : theme_.muted);
        painter.drawText(box.adjusted(0, 0, -theme_.px(2), 0), Qt::AlignRight, QString::number(line.blockNumber() + 1));
    }
}

} // namespace vedette::ui
