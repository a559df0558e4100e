// The rolls at the head of a row, in every spelling that people use: "1-2", "3 to 5", "1, 2 or 6", "10+", "<0",
// "97-00".
#pragma once

#include "core/tables/range.h"

#include <QList>

namespace vedette {

struct RollLabel {
    QList<RollRange> ranges; ///< never empty
    QString mark;            ///< the punctuation between the rolls and the result
    QString rest;            ///< the result
    int doubt = 0;           ///< how odd a reading this is
    bool backwards = false;  ///< "6-5"
    bool wasDate = false;    ///< a spreadsheet had made "2-Jan" of "1-2"
    bool inSentence = false; ///< "On a 5 it rains"

    /// The least and greatest number that it names.
    int least() const;
    int most() const;
    bool isOneNumber() const;
};

/// Every way to read the start of a line, the likeliest first. "1 - 3 guns" may be a 1, or 1 to 3.
QList<RollLabel> rollLabelsAtStart(const QString& line);

/// A cell that is rolls and nothing else.
std::optional<RollLabel> rollLabelOf(const QString& cell);

/// Whether `next` starts just above where `before` ends: 3 after 2, and on a D66, 21 after 16.
bool comesNext(const RollLabel& before, const RollLabel& next);

/// A row of those rolls and cells, with a note on the table if the label took a guess.
struct ImportedTable;
void addLabelledRow(ImportedTable& table, const RollLabel& label, const QStringList& cells);

} // namespace vedette
