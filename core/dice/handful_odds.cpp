#include "core/dice/handful_odds.h"

#include "core/dice/dice_limits.h"

#include <algorithm>
#include <map>

namespace vedette {
namespace {

using SortedFaces = std::vector<int>;
using Handfuls = std::map<SortedFaces, mpq_class>;

class HandfulFollower {
public:
    HandfulFollower(const Pool& pool, WorkBudget& budget) : budget_(budget) {
        for (int place = 0; place < pool.die.sides(); ++place)
            add(fresh_, {pool.die.face(place)}, mpq_class(1, pool.die.sides()));
    }

    const Handfuls& fresh() const { return fresh_; }

    /// Two handfuls thrown together. Dice that `keep` would discard whatever else is thrown go at once.
    Handfuls together(const Handfuls& some, const Handfuls& others, const PoolModifier* keep = nullptr) {
        Handfuls all;
        for (const auto& [faces, chance] : some) {
            for (const auto& [otherFaces, otherChance] : others) {
                SortedFaces merged(faces.size() + otherFaces.size());
                std::ranges::merge(faces, otherFaces, merged.begin());
                add(all, keep ? keptOf(merged, *keep) : merged, chance * otherChance);
            }
        }
        return all;
    }

    Handfuls after(const Handfuls& before, const PoolModifier& modifier) {
        Handfuls all;
        if (modifier.keepsOrDrops()) {
            for (const auto& [faces, chance] : before)
                add(all, keptOf(faces, modifier), chance);
            return all;
        }
        const Handfuls thrown = thrownFor(modifier);
        for (const auto& [faces, chance] : before) {
            Handfuls outcomes{{{}, chance}};
            for (const int face : faces) {
                const bool matches = !modifier.clamps() && modifier.test.matches(face);
                if (matches)
                    outcomes = together(outcomes, thrown);
                if (!matches || modifier.kind == PoolModifier::Kind::Explode)
                    outcomes = together(outcomes, {{{modifier.clamps() ? modifier.clamped(face) : face}, 1}});
            }
            for (const auto& [outcome, outcomeChance] : outcomes)
                add(all, outcome, outcomeChance);
        }
        return all;
    }

private:
    static SortedFaces keptOf(const SortedFaces& faces, const PoolModifier& modifier) {
        const KeptPlaces kept = modifier.narrowed({0, static_cast<int>(faces.size())});
        return {faces.begin() + kept.first, faces.begin() + kept.last};
    }

    /// What is thrown for one die that the modifier rerolls or explodes.
    Handfuls thrownFor(const PoolModifier& modifier) {
        Handfuls matching;
        Handfuls others;
        mpq_class chanceOfOthers;
        for (const auto& [faces, chance] : fresh_) {
            const bool matches = modifier.test.matches(faces.front());
            add(matches ? matching : others, faces, chance);
            chanceOfOthers += matches ? mpq_class(0) : chance;
        }
        if (modifier.kind == PoolModifier::Kind::RerollAlways) {
            for (auto& [faces, chance] : others)
                chance /= chanceOfOthers;
            return others;
        }
        Handfuls chain = fresh_;
        for (int extra = 1; modifier.kind == PoolModifier::Kind::Explode && extra < dice_limits::extraDice; ++extra) {
            chain = together(matching, chain);
            chain.insert(others.begin(), others.end());
        }
        return chain;
    }

    void add(Handfuls& all, const SortedFaces& faces, const mpq_class& chance) {
        budget_.spend(static_cast<double>(600 + 20 * faces.size() + 150 * mpz_size(chance.get_den_mpz_t())));
        all[faces] += chance;
    }

    WorkBudget& budget_;
    Handfuls fresh_;
};

Distribution totalsOfHandfuls(const Handfuls& handfuls, const std::optional<FaceTest>& target) {
    std::map<qint64, mpq_class> totals;
    for (const auto& [faces, chance] : handfuls) {
        qint64 total = 0;
        for (const int face : faces)
            total += target ? (target->matches(face) ? 1 : 0) : face;
        totals[total] += chance;
    }
    Distribution odds;
    for (const auto& [total, chance] : totals)
        odds.denominator = lcm(odds.denominator, chance.get_den());
    for (const auto& [total, chance] : totals)
        odds.outcomes.push_back({total, odds.denominator / chance.get_den() * chance.get_num()});
    return odds;
}

} // namespace

Distribution oddsByHandfuls(const Pool& pool, int count, WorkBudget& budget) {
    HandfulFollower follower(pool, budget);
    // Until dice are kept or dropped, each has its own fate, which is worked out once.
    Handfuls one = follower.fresh();
    auto next = pool.modifiers.begin();
    for (; next != pool.modifiers.end() && !next->keepsOrDrops(); ++next)
        one = follower.after(one, *next);
    const bool keeps = next != pool.modifiers.end() && next->kind <= PoolModifier::Kind::KeepLowest;
    if (keeps)
        one = follower.after(one, *next);
    Handfuls all{{{}, 1}};
    for (int die = 0; die < count; ++die)
        all = follower.together(all, one, keeps ? &*next : nullptr);
    for (; next != pool.modifiers.end(); ++next)
        all = follower.after(all, *next);
    return totalsOfHandfuls(all, pool.target);
}

} // namespace vedette
