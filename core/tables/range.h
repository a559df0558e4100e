// The totals that a row of a table covers.
#pragma once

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

} // namespace vedette
