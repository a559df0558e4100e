// Plain text in the largest type that fits, so that a short name reads from across the table and a long one is whole.
#pragma once

#include <QLabel>

namespace vedette::ui {

/// Breaks "one · two · three" into lines between its phrases. It is left whole if a phrase is too wide for a line.
QString brokenBetweenPhrases(const QString& text, const QFontMetrics& metrics, int width);

class FittedLabel : public QLabel {
public:
    explicit FittedLabel(Qt::Alignment where = Qt::AlignVCenter);

    /// The type shrinks from the font's own size down to `smallest` pixels.
    void setType(const QFont& largest, int smallest, const QColor& colour);
    /// On one line, at the largest size.
    int naturalWidth() const;
    /// Wrapped to that width, at that size.
    int heightAt(int width, int pixelSize) const;

    QSize sizeHint() const override { return {0, 0}; }
    QSize minimumSizeHint() const override { return {0, 0}; }

private:
    void paintEvent(QPaintEvent* event) override;
    QSize sizeAt(int width, int pixelSize) const;

    QFont largest_;
    int smallest_ = 10;
    QColor colour_;
};

} // namespace vedette::ui
