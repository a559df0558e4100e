// The totals that a row of a table covers.
#pragma once

#include <QList>
#include <QString>

#include <optional>

namespace vedette {

struct RollRange {
    std::optional<int> low; ///< nothing for an open end
    std::optional<int> high;

    bool contains(int total) const { return (!low || total >= *low) && (!high || total <= *high); }
    /// "3", "2-5", "10+", "1 or less".
    QString toString() const;
    bool operator==(const RollRange&) const = default;
};

/// Reads "3", "2-5", "-2 to -1", "10+", "1 or less", and lists of them with commas between. Refuses anything else.
QList<RollRange> parseRollRanges(const QString& text);
/// "1-2, 5".
QString rangesInWords(const QList<RollRange>& ranges);

} // namespace vedette
