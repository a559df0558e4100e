// A pack's text, with line numbers, colours for its parts, and faults marked on their lines.
#pragma once

#include "core/packs/pack_fault.h"

#include <QPlainTextEdit>

namespace vedette::ui {

struct Theme;

class TomlView : public QPlainTextEdit {
public:
    explicit TomlView(const Theme& theme);

    /// Exactly as it stands; toPlainText would turn no-break spaces into ordinary ones.
    QString text() const;
    /// As one edit that can be undone, which touches only the part that differs.
    void replaceText(const QString& text);
    void markFaults(const QList<PackFault>& faults);
    /// Brings these lines into view and tints them.
    void showLines(int first, int last);
    void moveCursorTo(int line);

private:
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* target, QEvent* event) override;
    void paintLineNumbers();
    void placeLineNumbers();
    QList<QTextEdit::ExtraSelection> tint(int first, int last, const QColor& colour) const;

    const Theme& theme_;
    QWidget* numbers_;
    QList<QTextEdit::ExtraSelection> shown_;
    QList<QTextEdit::ExtraSelection> faulty_;
};

} // namespace vedette::ui
