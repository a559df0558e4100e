// Plain text at a size given in the painter's own units, such as millimetres. It measures the same on every device.
#pragma once

#include <QColor>
#include <QFont>
#include <QRectF>
#include <QStringList>

class QPainter;

namespace vedette::ui {

struct Lettering {
    double size = 3.6; ///< of the em
    bool bold = false;
    bool italic = false;
    bool sans = false;
    QColor colour = QColor(0x22, 0x21, 0x1e);

    /// The book face of all printed matter, for a QTextDocument too.
    static QFont serifFont();

    double width(const QString& text) const;
    /// From one baseline to the next.
    double leading() const { return size * 1.3; }
    /// Broken at spaces, or within a word that is wider than a line.
    QStringList wrapped(const QString& text, double lineWidth) const;
    QString elided(const QString& text, double lineWidth) const;
    /// One line, which starts, ends or has its middle at a point of its baseline.
    void draw(QPainter& painter, QPointF point, const QString& text, Qt::Alignment alignment = Qt::AlignLeft) const;
};

} // namespace vedette::ui
