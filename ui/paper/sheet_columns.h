// The lists of a sheet, flowed into columns. What does not fit is handed back for the next page.
#pragma once

#include "core/terrain/palette.h"
#include "ui/paper/printout.h"

#include <QRectF>

#include <optional>

namespace vedette::ui {

struct SheetEntry {
    enum class Style { Heading, Subheading, Line, Small, Note };

    Style style = Style::Line;
    QString text;
    QString aside; ///< on the right, in grey
    QString note;  ///< underneath, in italics
    std::optional<TerrainKind> sample;
    bool indented = false; ///< as if it had a sample
};

class SheetColumns {
public:
    /// `typeScale` is 1 for the usual size of type.
    SheetColumns(double typeScale, bool blackAndWhite) : scale_(typeScale), blackAndWhite_(blackAndWhite) {}

    /// Takes entries from the front while they fit, and gives the height that they took. A heading is never left at
    /// the foot.
    double fill(const QRectF& column, QList<SheetEntry>& entries);
    /// What was filled in.
    Printout::Page drawing() const;

private:
    struct Block {
        double height = 0;
        std::function<void(QPainter&, const QRectF&)> draw;
    };
    Block blockOf(const SheetEntry& entry, double width) const;

    double scale_;
    bool blackAndWhite_;
    QList<std::pair<QRectF, Block>> placed_;
};

/// As several entries, if it is so long that it might not fit a column.
QList<SheetEntry> inParts(SheetEntry entry);

} // namespace vedette::ui
