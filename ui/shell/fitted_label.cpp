#include "ui/shell/fitted_label.h"

#include "ui/desk/theme.h"

#include <QPainter>

namespace vedette::ui {
namespace {

// More than this could never be read in the bar, and would only be slow to measure.
constexpr qsizetype mostFitted = 2000;

} // namespace

QString brokenBetweenPhrases(const QString& text, const QFontMetrics& metrics, int width) {
    const QString dot = " · ";
    if (!text.contains(dot) || metrics.horizontalAdvance(text) <= width)
        return text;
    QStringList lines;
    for (const QString& phrase : text.split(dot)) {
        if (metrics.horizontalAdvance(phrase) > width)
            return text;
        if (!lines.isEmpty() && metrics.horizontalAdvance(lines.last() + dot + phrase) <= width)
            lines.last() += dot + phrase;
        else
            lines << phrase;
    }
    return lines.join(u'\n');
}

FittedLabel::FittedLabel(Qt::Alignment where) {
    setTextFormat(Qt::PlainText);
    setAlignment(where | Qt::AlignLeft);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void FittedLabel::setType(const QFont& largest, int smallest, const QColor& colour) {
    largest_ = largest;
    smallest_ = smallest;
    colour_ = colour;
    update();
}

int FittedLabel::naturalWidth() const {
    return text().isEmpty() ? 0 : QFontMetrics(largest_).horizontalAdvance(text().left(mostFitted)) + 4;
}

QSize FittedLabel::sizeAt(int width, int pixelSize) const {
    QFont sized = largest_;
    sized.setPixelSize(pixelSize);
    const QFontMetrics metrics(sized);
    const QString lines = brokenBetweenPhrases(text().left(mostFitted), metrics, width);
    return metrics.boundingRect(QRect(0, 0, width, 0), Qt::TextWordWrap, lines).size();
}

int FittedLabel::heightAt(int width, int pixelSize) const {
    return text().isEmpty() ? 0 : sizeAt(width, pixelSize).height();
}

void FittedLabel::paintEvent(QPaintEvent*) {
    const auto fits = [this](int pixelSize) {
        const QSize needed = sizeAt(width(), pixelSize);
        return needed.width() <= width() && needed.height() <= height();
    };
    int pixelSize = std::max(largest_.pixelSize(), smallest_);
    while (pixelSize > smallest_ && !fits(pixelSize))
        pixelSize = std::max(smallest_, pixelSize * 9 / 10);
    QFont sized = largest_;
    sized.setPixelSize(pixelSize);

    QPainter painter(this);
    painter.setFont(sized);
    painter.setPen(colour_);
    const bool whole = fits(pixelSize);
    setToolTip(whole ? QString() : toolTipText(text().left(mostFitted)));
    if (whole) {
        painter.drawText(rect(), static_cast<int>(alignment()) | Qt::TextWordWrap,
                         brokenBetweenPhrases(text().left(mostFitted), painter.fontMetrics(), width()));
        return;
    }
    const int lines = std::max(1, height() / painter.fontMetrics().lineSpacing());
    const int room = lines * width() - (lines - 1) * 3 * pixelSize;
    painter.drawText(rect(), static_cast<int>(alignment()) | Qt::TextWrapAnywhere,
                     painter.fontMetrics().elidedText(text().left(mostFitted).simplified(), Qt::ElideRight, room));
}

} // namespace vedette::ui
