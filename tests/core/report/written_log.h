// A real session file whose log is written directly, for tests and benchmarks of the log's readers.
#pragma once

#include "core/store/session_file.h"

#include <utility>

namespace vedette::test {

/// As one step. An entry without a `when` is in the turn that its `turn` says.
inline void writeLogStep(History& history, QList<LogEntry> entries) {
    int number = history.log().size();
    for (LogEntry& entry : entries) {
        entry.number = ++number;
        entry.step = history.cursor() + 1;
        if (entry.when.isEmpty())
            entry.when = QString("Turn %1").arg(entry.turn);
    }
    history.write(history.cursor() + 1, {.action = {"note"}, .entries = entries}, {});
}

inline Answer rolledD6(const QString& key, int face, SideId side, AnswerSource source = AnswerSource::Program) {
    return {.key = key,
            .words = "Morale",
            .subject = "D6",
            .values = {face},
            .result = QString::number(face),
            .working = QString("D6 shows %1").arg(face),
            .side = side,
            .mean = Number(7, 2),
            .variance = Number(35, 12),
            .source = source};
}

/// Turns of 100 entries. Every entry has a die, and every other one belongs in the report.
inline void writeLongLog(History& history, int count) {
    QList<LogEntry> entries;
    for (int i = 0; i < count; ++i) {
        const SideId side{1 + i % 2};
        const Answer roll = rolledD6(QString("morale/%1").arg(i), 1 + i * 7 % 6, side);
        entries.append(
            {.kind = i % 10 == 0 ? LogKind::Event : LogKind::Unit,
             .text = QString("%1/%2e Léger moves %3 mm towards the bridge.").arg(1 + i % 3).arg(i % 97).arg(i % 250),
             .working = "column 150, " + roll.working,
             .side = side,
             .units = {UnitId{1 + i % 96}},
             .rolls = {roll},
             .routine = i % 2 == 1,
             .turn = 1 + i / 100});
        if (entries.size() == 5000 || i == count - 1)
            writeLogStep(history, std::exchange(entries, {}));
    }
    // Opening a game reads its latest step, which in play is a small one.
    writeLogStep(history, {{.text = "Time for tea.", .turn = 1 + (count - 1) / 100}});
}

} // namespace vedette::test
