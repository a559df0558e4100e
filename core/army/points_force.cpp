#include "core/army/points_force.h"

#include "core/army/amendments.h"

#include <algorithm>
#include <bitset>

namespace vedette {
namespace {

struct TypeForSale {
    QString type;
    int price = 0; ///< with the traits that it is sure to get
    Tally needs;
};

struct Purse {
    int points = 0;
    int units = 0;
    Tally held;

    Purse after(const TypeForSale& bought) const {
        return {points - bought.price, units + 1, combined(held, bought.needs)};
    }
};

class PointsList {
public:
    explicit PointsList(const MusterTerms& terms) : terms_(terms) {
        for (const QString& type : terms.force->buys) {
            const QList<Unit> one = withSureTraits({terms.rules->recruit(type)}, terms);
            forSale_.append({type, std::max(1, one.first().points), tallyOf(one, *terms.rules)});
        }
        std::ranges::copy_if(terms.force->limits, std::back_inserter(limits_),
                             [&](const ForceLimit& limit) { return terms.holds(limit.when); });
    }

    /// Why the minimums can't be met from here, even in the cheapest way; empty if they can.
    QString lacking(Purse purse) const {
        while (const ForceLimit* unmet = firstUnmet(purse)) {
            const TypeForSale* cheapest = nullptr;
            for (const TypeForSale& one : forSale_) {
                if (unmet->types.contains(one.type) && (!cheapest || one.price < cheapest->price) &&
                    isAllowed(one, purse))
                    cheapest = &one;
            }
            if (!cheapest) {
                return Tr::tr("it needs at least %1 %2, and only %3 can be fielded")
                    .arg(QString::number(unmet->least), unmet->title,
                         QString::number(countAmong(purse.held, unmet->types)));
            }
            purse = purse.after(*cheapest);
        }
        return purse.points >= 0 ? QString() : Tr::tr("its minimums need %1 more points").arg(-purse.points);
    }

    /// What may be bought next: for a minimum while one is unmet, and then what lets the most be spent.
    QList<const TypeForSale*> choices(const Purse& purse) const {
        const ForceLimit* unmet = firstUnmet(purse);
        QList<const TypeForSale*> possible;
        for (const TypeForSale& one : forSale_) {
            if (one.price <= purse.points && (!unmet || unmet->types.contains(one.type)) && isAllowed(one, purse) &&
                (!unmet || lacking(purse.after(one)).isEmpty()))
                possible << &one;
        }
        return unmet || possible.isEmpty() ? possible : spendingMost(possible, purse);
    }

private:
    // The narrowest first, since its units may count towards the wider ones too.
    const ForceLimit* firstUnmet(const Purse& purse) const {
        const ForceLimit* unmet = nullptr;
        for (const ForceLimit& limit : limits_) {
            if (countAmong(purse.held, limit.types) < limit.least &&
                (!unmet || limit.types.size() < unmet->types.size()))
                unmet = &limit;
        }
        return unmet;
    }

    int roomFor(const TypeForSale& one, const Purse& purse) const {
        int room = mostUnitsInAForce - purse.units;
        for (const ForceLimit& limit : limits_) {
            if (limit.most && limit.types.contains(one.type))
                room = std::min(room, *limit.most - countAmong(purse.held, limit.types));
        }
        for (auto need = one.needs.keyBegin(); need != one.needs.keyEnd(); ++need) {
            if (terms_.figures.contains(*need))
                room = std::min(room, terms_.figures.value(*need) - purse.held.value(*need));
        }
        return room;
    }

    bool isAllowed(const TypeForSale& one, const Purse& purse) const {
        return roomFor(one, purse) > 0 && (!terms_.leavesEnough || terms_.leavesEnough(purse.after(one).held));
    }

    QList<const TypeForSale*> spendingMost(QList<const TypeForSale*> possible, const Purse& purse) const {
        std::bitset<largestBudget + 1> sums(1);
        for (const TypeForSale* one : std::as_const(possible)) {
            int room = std::min(roomFor(*one, purse), purse.points / one->price);
            for (int batch = 1; room > 0; room -= batch, batch *= 2)
                sums |= sums << static_cast<size_t>(std::min(batch, room)) * static_cast<size_t>(one->price);
        }
        int most = purse.points;
        while (!sums[most])
            --most;
        possible.removeIf([&](const TypeForSale* one) { return !sums[most - one->price]; });
        return possible;
    }

    const MusterTerms& terms_;
    QList<TypeForSale> forSale_;
    QList<ForceLimit> limits_;
};

QString lackingFrom(const PointsList& list, int budget) {
    if (QString lacking = list.lacking({.points = budget}); !lacking.isEmpty())
        return lacking;
    return list.choices({.points = budget}).isEmpty() ? Tr::tr("no unit that can be fielded costs so little")
                                                      : QString();
}

} // namespace

void buyForce(Muster& muster, int budget) {
    const PointsList list(muster.terms);
    Purse purse{.points = std::clamp(budget, 0, largestBudget)};
    if (const QString lacking = lackingFrom(list, purse.points); !lacking.isEmpty()) {
        throw Refusal(Tr::tr("no force of %1 points is possible for %2: %3")
                          .arg(QString::number(budget), muster.terms.sideName, lacking));
    }
    Tally bought;
    const QString words = muster.about(Tr::tr("a unit by points"));
    for (auto choices = list.choices(purse); !choices.isEmpty(); choices = list.choices(purse)) {
        QList<Candidate> candidates;
        for (const TypeForSale* one : std::as_const(choices))
            candidates.append({one->type});
        const Drawn drawn =
            muster.chance.draw({muster.key("unit", purse.units + 1), words, candidates, muster.terms.side, true});
        purse = purse.after(*choices[drawn.place]);
        ++bought[choices[drawn.place]->type];
    }
    UnitLots lots;
    for (const QString& type : muster.force().buys) {
        if (bought.contains(type))
            lots.append({bought.value(type), type});
    }
    muster.units = recruitsOf(lots, muster.rules(), Tr::tr("by points"));
    muster.record.insert("budget", budget);
    muster.tell([&] {
        return LogEntry{.text = Tr::tr("%1, by points: %2.").arg(muster.terms.sideName, lotsInWords(lots)),
                        .working = Tr::tr("%1 of %2 points spent").arg(budget - purse.points).arg(budget)};
    });
    amendForce(muster, budget);
}

QString lackingForPoints(const MusterTerms& terms, int budget) {
    return lackingFrom(PointsList(terms), std::clamp(budget, 0, largestBudget));
}

} // namespace vedette
