#include "core/army/dice_force.h"

#include "core/army/amendments.h"
#include "core/dice/distribution.h"

#include <numeric>

namespace vedette {
namespace {

struct RowOnOffer {
    int weight = 0;
    Tally needs;
};
using RowsOnOffer = QList<RowOnOffer>;

RowsOnOffer rowsOnOffer(const ForceTable& table, const MusterTerms& terms) {
    constexpr int finest = 1'000'000;
    RowsOnOffer rows(table.lots.size());
    const Distribution odds = distributionOf(table.table.dice, terms.names);
    for (const Distribution::Outcome& outcome : odds.outcomes) {
        const mpz_class weight =
            odds.denominator <= finest ? outcome.weight : mpz_class(outcome.weight * finest / odds.denominator + 1);
        rows[rowForTotal(table.table, outcome.value)].weight += static_cast<int>(weight.get_si());
    }
    for (qsizetype row = 0; row < rows.size(); ++row)
        rows[row].needs = tallyOf(withSureTraits(recruitsOf(table.lots[row], *terms.rules, {}), terms), *terms.rules);
    return rows;
}

// Finds the rows, one from each table, that are the fewest figures short.
class RowSearch {
public:
    RowSearch(const MusterTerms& terms, const QList<RowsOnOffer>& tables) : terms_(terms), tables_(tables) {}

    /// Nothing if every way leaves too little for the other side.
    std::optional<Tally> leastLacking(qsizetype firstTable, const Tally& held) {
        best_.reset();
        visit(firstTable, held);
        return best_;
    }
    /// Past the bound on its work, it hopes for the best: the tables still to come are checked as they are rolled.
    bool canComplete(qsizetype firstTable, const Tally& held) {
        const auto lacking = leastLacking(firstTable, held);
        return (lacking && lacking->isEmpty()) || (gaveUp() && terms_.canField(held));
    }

private:
    bool gaveUp() const { return work_ > 20'000; }
    static int sum(const Tally& tally) { return std::accumulate(tally.begin(), tally.end(), 0); }

    void visit(qsizetype table, const Tally& held) {
        const Tally lacking = excessOver(held, terms_.figures);
        if (best_ && sum(lacking) >= sum(*best_))
            return;
        if (table == tables_.size()) {
            if (!lacking.isEmpty() || terms_.canField(held))
                best_ = lacking;
            return;
        }
        for (const RowOnOffer& row : tables_[table]) {
            if (++work_; gaveUp())
                return;
            if (row.weight > 0)
                visit(table + 1, combined(held, row.needs));
        }
    }

    const MusterTerms& terms_;
    const QList<RowsOnOffer>& tables_;
    std::optional<Tally> best_;
    int work_ = 0;
};

QString lackingAmong(const MusterTerms& terms, const QList<RowsOnOffer>& tables, const Tally& held) {
    RowSearch search(terms, tables);
    if (search.canComplete(0, held))
        return {};
    const auto lacking = RowSearch(terms, tables).leastLacking(0, held);
    return lacking && !lacking->isEmpty() ? Tr::tr("the nearest force lacks %1").arg(tallyInWords(*lacking))
                                          : Tr::tr("the two sides share too few figures");
}

// Rolls some of a force's tables, beside the units that the muster has already.
class TableRolling {
public:
    TableRolling(Muster& muster, QList<qsizetype> tables)
        : muster_(muster), terms_(muster.terms), tables_(std::move(tables)) {
        if (terms_.isUnlimited())
            return;
        for (const qsizetype table : std::as_const(tables_))
            offers_ << rowsOnOffer(muster.force().tables[table], terms_);
        // Units that stay are the player's business, even if there are too many of them.
        const Tally staying = held();
        terms_.figures = combined(terms_.figures, excessOver(staying, terms_.figures));
        if (const QString lacking = lackingAmong(terms_, offers_, staying); !lacking.isEmpty())
            refuse(lacking);
    }

    void run() {
        for (qsizetype i = 0; i < tables_.size(); ++i)
            rollOne(i);
    }

private:
    Tally held() const { return tallyOf(withSureTraits(muster_.units, terms_), muster_.rules()); }

    [[noreturn]] void refuse(const QString& lacking) const {
        throw Refusal(Tr::tr("your figures allow no force for %1: %2").arg(terms_.sideName, lacking));
    }

    void rollOne(qsizetype i) {
        const ForceTable& table = muster_.force().tables[tables_[i]];
        const RowRolled first = rollRow(
            table.table, {muster_.key("table", tables_[i] + 1), muster_.about(table.source), terms_.names, terms_.side},
            muster_.chance);
        const int row = offers_.isEmpty() ? first.row : allowedRow(i, first.row);
        muster_.units << recruitsOf(table.lots[row], muster_.rules(), table.source);
        muster_.tell([&] {
            const QString lots = lotsInWords(table.lots[row]);
            const QString roll = row == first.row ? first.rolled.total.toString() : rangeOf(table, row);
            muster_.record.insert(forceTableKey(tables_[i]), roll);
            const QString form = row == first.row ? QString("%1, %2: %3.") : Tr::tr("%1, %2, rolled again: %3.");
            return LogEntry{.text = form.arg(terms_.sideName, table.source, lots)};
        });
    }

    static QString rangeOf(const ForceTable& table, int row) { return table.table.rows[row].rolls.value(0).toString(); }

    int allowedRow(qsizetype i, int rolled) {
        const ForceTable& table = muster_.force().tables[tables_[i]];
        const Tally before = held();
        RowSearch search(terms_, offers_);
        const auto isAllowed = [&](int row) {
            return search.canComplete(i + 1, combined(before, offers_[i][row].needs));
        };
        if (isAllowed(rolled))
            return rolled;
        const Tally lacking = excessOver(combined(before, offers_[i][rolled].needs), terms_.figures);
        const QString why = lacking.isEmpty() ? Tr::tr("that would leave too few figures for the rest")
                                              : Tr::tr("your figures lack %1").arg(tallyInWords(lacking));
        muster_.tell([&] {
            const QString lots = lotsInWords(table.lots[rolled]);
            muster_.record.insert(forceTableKey(tables_[i]) + "/again", Tr::tr("%1 rolled again: %2").arg(lots, why));
            return LogEntry{.text = Tr::tr("%1, %2: %3, but %4.").arg(terms_.sideName, table.source, lots, why)};
        });
        QList<Candidate> rows;
        for (int row = 0; row < table.lots.size(); ++row) {
            if (const int weight = offers_[i][row].weight; weight > 0)
                rows.append({rangeOf(table, row) + ": " + lotsInWords(table.lots[row]), isAllowed(row) ? weight : 0});
            else
                rows.append({rangeOf(table, row), 0});
        }
        if (std::ranges::none_of(rows, &Candidate::weight))
            refuse(why);
        const QString words = Tr::tr("roll %1 again, until it gives one of these").arg(table.source);
        return muster_.chance.draw({muster_.key("again", tables_[i] + 1), muster_.about(words), rows, terms_.side})
            .place;
    }

    Muster& muster_;
    MusterTerms terms_;
    QList<qsizetype> tables_;
    QList<RowsOnOffer> offers_;
};

} // namespace

void rollForce(Muster& muster) {
    QList<qsizetype> all(muster.force().tables.size());
    std::iota(all.begin(), all.end(), 0);
    TableRolling(muster, all).run();
    amendForce(muster);
}

void rollForceTableAgain(Muster& muster, qsizetype table) {
    const QList<ForceTable>& tables = muster.force().tables;
    undoAmendments(muster);
    muster.units.removeIf([&](const Unit& unit) { return unit.source == tables[table].source; });
    muster.record.remove(forceTableKey(table) + "/again");
    TableRolling(muster, {table}).run();

    QList<Unit> inOrder;
    for (const ForceTable& one : tables) {
        const auto isOfIt = [&](const Unit& unit) { return unit.source == one.source; };
        std::ranges::copy_if(muster.units, std::back_inserter(inOrder), isOfIt);
        muster.units.removeIf(isOfIt);
    }
    muster.units = inOrder + muster.units;
    amendForce(muster);
}

QString lackingForDice(const MusterTerms& terms) {
    if (terms.isUnlimited())
        return {};
    QList<RowsOnOffer> offers;
    for (const ForceTable& table : terms.force->tables)
        offers << rowsOnOffer(table, terms);
    return lackingAmong(terms, offers, {});
}

QString forceTableKey(qsizetype table) {
    return "table/" + QString::number(table + 1);
}

} // namespace vedette
