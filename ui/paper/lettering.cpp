#include "ui/paper/lettering.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QRegularExpression>
#include <QTextLayout>

namespace vedette::ui {

namespace {
/// Text is set at this many pixels and then scaled, since a font's size is a whole number of them.
constexpr int setSize = 100;

QFont faceOf(const QStringList& families, QFont::StyleHint hint) {
    QFont font(families);
    font.setStyleHint(hint);
    font.setHintingPreference(QFont::PreferNoHinting);
    // Any spacing turns ligatures off, which a PDF's reader could neither find nor copy.
    font.setLetterSpacing(QFont::AbsoluteSpacing, 1.0 / 64);
    return font;
}

QFont fontOf(const Lettering& lettering) {
    QFont font = lettering.sans ? faceOf({"Inter", "Segoe UI", "Helvetica Neue", "DejaVu Sans"}, QFont::SansSerif)
                                : Lettering::serifFont();
    font.setPixelSize(setSize);
    font.setBold(lettering.bold);
    font.setItalic(lettering.italic);
    return font;
}
} // namespace

QFont Lettering::serifFont() {
    return faceOf({"Linux Libertine O", "Libertinus Serif", "Palatino", "Georgia", "Liberation Serif", "DejaVu Serif"},
                  QFont::Serif);
}

double Lettering::width(const QString& text) const {
    return QFontMetricsF(fontOf(*this)).horizontalAdvance(text) * size / setSize;
}

QStringList Lettering::wrapped(const QString& text, double lineWidth) const {
    // A few words in brackets stay together.
    static const QRegularExpression aside(R"(\([^()\n]{1,16}\))");
    QString bound = QString(text).replace(u'\n', QChar::LineSeparator);
    for (const QRegularExpressionMatch& match : aside.globalMatch(text))
        bound.replace(match.capturedStart(), match.capturedLength(), match.captured().replace(u' ', QChar::Nbsp));
    QTextLayout layout(bound, fontOf(*this));
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    QStringList lines;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(lineWidth * setSize / size);
        lines.append(text.mid(line.textStart(), line.textLength()).trimmed());
    }
    layout.endLayout();
    return lines;
}

QString Lettering::elided(const QString& text, double lineWidth) const {
    return QFontMetricsF(fontOf(*this)).elidedText(text, Qt::ElideRight, lineWidth * setSize / size + 0.1);
}

void Lettering::draw(QPainter& painter, QPointF point, const QString& text, Qt::Alignment alignment) const {
    if (text.isEmpty())
        return;
    if (!alignment.testFlag(Qt::AlignLeft))
        point.rx() -= width(text) * (alignment.testFlag(Qt::AlignRight) ? 1 : 0.5);
    painter.save();
    painter.translate(point);
    painter.scale(size / setSize, size / setSize);
    painter.setFont(fontOf(*this));
    painter.setPen(colour);
    painter.drawText(QPointF(), text);
    painter.restore();
}

} // namespace vedette::ui
