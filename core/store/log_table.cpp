#include "core/store/log_table.h"

#include "core/base/json.h"
#include "core/base/spelling.h"
#include "core/base/tr.h"
#include "core/store/database.h"

#include <QSet>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace vedette {
namespace {

constexpr auto entryColumns =
    "number, step, turn, period, kind, side, routine, corrects, source, text, working, result";

Refusal damagedEntry(int number) {
    return Refusal(Tr::tr("log entry %1 is missing or damaged").arg(number));
}

template <NamedEnum Enum>
Enum storedEnum(const QVariant& stored, int number) {
    const std::optional<Enum> value = enumNamed<Enum>(stored.toString());
    if (!value)
        throw damagedEntry(number);
    return *value;
}

/// From the `entryColumns` at the start of a row.
LogEntry entryOfRow(const QSqlQuery& row) {
    const int number = row.value(0).toInt();
    return {.kind = storedEnum<LogKind>(row.value(4), number),
            .text = row.value(9).toString(),
            .working = row.value(10).toString(),
            .result = row.value(11).toString(),
            .side = {row.value(5).toInt()},
            .routine = row.value(6).toInt() != 0,
            .corrects = row.value(7).toInt(),
            .number = number,
            .step = row.value(1).toInt(),
            .turn = row.value(2).toInt(),
            .when = row.value(3).toString(),
            .source = storedEnum<AnswerSource>(row.value(8), number)};
}

QString searchedWords(const LogEntry& entry) {
    QStringList words =
        QStringList{entry.text, entry.working, entry.result, entry.when}.join(u' ').simplified().split(u' ');
    for (QString& word : words)
        word = folded(word);
    words.removeDuplicates();
    return words.join(u' ');
}

/// `counted` has the keys of the step's rolls so far: a roll that two entries cite is still one roll.
void writeDiceTallies(const Database& database, const LogEntry& entry, QSet<QString>& counted) {
    QMap<SideId, DiceTally> tallies;
    for (const Answer& roll : entry.rolls) {
        if (roll.kind != QuestionKind::Roll || roll.source == AnswerSource::Overruled || roll.variance == Number() ||
            counted.contains(roll.key))
            continue;
        counted.insert(roll.key);
        DiceTally& tally = tallies[roll.side ? roll.side : entry.side];
        ++tally.rolls;
        tally.shown += std::accumulate(roll.values.begin(), roll.values.end(), 0.0);
        tally.expected += roll.mean.toDouble();
        tally.variance += roll.variance.toDouble();
    }
    for (auto tally = tallies.cbegin(); tally != tallies.cend(); ++tally) {
        database.change("INSERT INTO log_dice VALUES (?, ?, ?, ?, ?, ?, ?)",
                        {entry.number, tally.key().value, entry.turn, tally->rolls, tally->shown, tally->expected,
                         tally->variance});
    }
}

QList<int> numbersIn(const QString& list) {
    QList<int> numbers;
    for (const QStringView number : list.tokenize(u',', Qt::SkipEmptyParts))
        numbers.append(number.toInt());
    return numbers;
}

} // namespace

void LogTable::create(const Database& database) {
    database.run("CREATE TABLE log (number INTEGER PRIMARY KEY, step INTEGER, turn INTEGER, period TEXT, kind TEXT, "
                 "side INTEGER, routine INTEGER, corrects INTEGER, source TEXT, text TEXT, working TEXT, result TEXT, "
                 "units TEXT, words TEXT)");
    database.run("CREATE TABLE log_rolls (number INTEGER PRIMARY KEY, json BLOB NOT NULL)");
    database.run("CREATE TABLE log_dice (number INTEGER, side INTEGER, turn INTEGER, rolls INTEGER, shown REAL, "
                 "expected REAL, variance REAL, PRIMARY KEY (number, side)) WITHOUT ROWID");
}

void LogTable::write(const Database& database, int kept, const QList<LogEntry>& entries) {
    for (const char* table : {"log", "log_rolls", "log_dice"})
        database.change(QString("DELETE FROM %1 WHERE number > ?").arg(table), {kept});
    QSet<QString> counted;
    for (const LogEntry& entry : entries) {
        QStringList units;
        for (const UnitId unit : entry.units)
            units.append(unit.toString());
        database.change("INSERT INTO log VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                        {entry.number, entry.step, entry.turn, entry.when, nameOf(entry.kind), entry.side.value,
                         entry.routine, entry.corrects, nameOf(entry.source), entry.text, entry.working, entry.result,
                         units.join(u','), searchedWords(entry)});
        if (!entry.rolls.isEmpty())
            database.change("INSERT INTO log_rolls VALUES (?, ?)", {entry.number, printJson(toJson(entry.rolls))});
        writeDiceTallies(database, entry, counted);
    }
}

qint64 LogTable::lastOf(int firstNumber, int count) const {
    return std::min<qint64>(qint64{firstNumber} + count - 1, size_);
}

QList<LogEntry> LogTable::entries(int firstNumber, int count) const {
    QSqlQuery rows = database_().run(QString("SELECT %1, units, json FROM log LEFT JOIN log_rolls USING (number) "
                                             "WHERE number BETWEEN ? AND ? ORDER BY number")
                                         .arg(entryColumns),
                                     {firstNumber, lastOf(firstNumber, count)});
    QList<LogEntry> found;
    while (Database::nextRow(rows)) {
        LogEntry& entry = found.emplace_back(entryOfRow(rows));
        for (const int unit : numbersIn(rows.value(12).toString()))
            entry.units.append(UnitId{unit});
        if (const QByteArray rolls = rows.value(13).toByteArray(); !rolls.isEmpty()) {
            const QString place = Tr::tr("log entry %1").arg(entry.number);
            entry.rolls = fromJson<QList<Answer>>(parseJson(rolls, place), {.key = place});
        }
    }
    return found;
}

QList<LogEntry> LogTable::story(int firstNumber, int count) const {
    QSqlQuery rows = database_().run(
        QString("SELECT %1 FROM log WHERE number BETWEEN ? AND ? AND NOT routine ORDER BY number").arg(entryColumns),
        {firstNumber, lastOf(firstNumber, count)});
    QList<LogEntry> found;
    while (Database::nextRow(rows))
        found.append(entryOfRow(rows));
    return found;
}

QList<LogStub> LogTable::stubs(int firstNumber) const {
    // The entry before is read too, for its period.
    int number = std::max(firstNumber - 1, 1);
    QSqlQuery rows = database_().run("SELECT period, turn, corrects, side, kind, routine FROM log "
                                     "WHERE number BETWEEN ? AND ? ORDER BY number",
                                     {number, size_});
    QList<LogStub> found;
    QString before;
    for (; Database::nextRow(rows); ++number) {
        const QString period = rows.value(0).toString();
        if (number >= firstNumber) {
            found.append(LogStub{.turn = rows.value(1).toInt(),
                                 .corrects = rows.value(2).toInt(),
                                 .side = {rows.value(3).toInt()},
                                 .kind = storedEnum<LogKind>(rows.value(4), number),
                                 .routine = rows.value(5).toInt() != 0,
                                 .opensTurn = number == 1 || period != before});
        }
        before = period;
    }
    if (number <= size_)
        throw Refusal(Tr::tr("the log is damaged: some of its entries are missing"));
    return found;
}

QList<int> LogTable::find(const LogSearch& search, int firstNumber) const {
    constexpr qsizetype mostWords = 100;
    QString where = "number BETWEEN ? AND ?";
    QVariantList values{firstNumber, size_};
    for (const QString& word : search.words.simplified().split(u' ', Qt::SkipEmptyParts).mid(0, mostWords)) {
        // Folding leaves nothing of a word such as "!".
        const QString letters = folded(word);
        where += letters.isEmpty() ? " AND instr(text, ?)" : " AND instr(words, ?)";
        values.append(letters.isEmpty() ? word : letters);
    }
    if (search.units.isEmpty())
        return numbersIn(database_().value("SELECT group_concat(number) FROM log WHERE " + where, values).toString());

    const QSet<UnitId> wanted(search.units.begin(), search.units.end());
    QSqlQuery rows = database_().run("SELECT number, units FROM log WHERE units != '' AND " + where, values);
    QList<int> found;
    while (Database::nextRow(rows)) {
        if (std::ranges::any_of(numbersIn(rows.value(1).toString()), [&](int unit) { return wanted.contains({unit}); }))
            found.append(rows.value(0).toInt());
    }
    return found;
}

QList<DiceTally> LogTable::diceTallies() const {
    QSqlQuery rows = database_().run("SELECT side, turn, total(rolls), total(shown), total(expected), total(variance) "
                                     "FROM log_dice WHERE number <= ? GROUP BY turn, side",
                                     {size_});
    const auto figure = [&](int column) {
        constexpr double beyondAnyGame = 1e15;
        const double value = rows.value(column).toDouble();
        if (std::isnan(value) || std::abs(value) > beyondAnyGame)
            throw Refusal(Tr::tr("the log's count of the dice is damaged"));
        return value;
    };
    QList<DiceTally> tallies;
    while (Database::nextRow(rows)) {
        tallies.append({.side = {rows.value(0).toInt()},
                        .turn = rows.value(1).toInt(),
                        .rolls = static_cast<qint64>(figure(2)),
                        .shown = figure(3),
                        .expected = figure(4),
                        .variance = figure(5)});
    }
    return tallies;
}

} // namespace vedette
