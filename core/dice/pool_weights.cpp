#include "core/dice/pool_weights.h"

#include "core/dice/dice_limits.h"
#include "core/dice/exploded_weights.h"

#include <algorithm>
#include <span>

namespace vedette {
namespace {

using ModifierRun = std::span<const PoolModifier>;

/// Follows one die through modifiers that treat each die by itself. Every step scales all weights alike, so the
/// results for different faces can be mixed.
class DieFollower {
public:
    DieFollower(const Pool& pool, WorkBudget& budget) : budget_(budget) {
        fresh_.cover(pool.lowestFace(), pool.highestFace(), budget);
        for (int place = 0; place < pool.die.sides(); ++place)
            ++fresh_.at[pool.die.face(place) - fresh_.lowest];
    }

    const Weights& fresh() const { return fresh_; }

    Weights worth(const Weights& faces, ModifierRun modifiers, const std::optional<FaceTest>& target) {
        if (modifiers.empty() && !target)
            return faces;
        if (modifiers.empty())
            return turned(faces, [&](int face) { return target->matches(face) ? 1 : 0; });
        const PoolModifier& modifier = modifiers.front();
        const auto afterwards = [&](const Weights& some) { return worth(some, modifiers.subspan(1), target); };
        if (modifier.clamps())
            return afterwards(turned(faces, [&](int face) { return modifier.clamped(face); }));
        const Weights matching = those(faces, modifier.test, true);
        const Weights others = those(faces, modifier.test, false);
        if (modifier.kind != PoolModifier::Kind::Explode) {
            const Weights again =
                modifier.kind == PoolModifier::Kind::Reroll ? fresh_ : those(fresh_, modifier.test, false);
            return afterwards(withExtra({0, {matching.total()}}, others, again));
        }
        const Weights exploding = afterwards(those(fresh_, modifier.test, true));
        const Weights stopping = afterwards(those(fresh_, modifier.test, false));
        Weights chain = afterwards(fresh_);
        for (int extra = 1; extra < dice_limits::extraDice; ++extra)
            chain = withExtra(exploding, stopping, chain);
        return withExtra(afterwards(matching), afterwards(others), chain);
    }

private:
    /// `some` have the extra throw added, and `others` do not.
    Weights withExtra(const Weights& some, const Weights& others, const Weights& extra) {
        Weights all = weightsOfSum(some, extra, budget_);
        all.add(others, extra.total(), budget_);
        all.trim();
        return all;
    }

    Weights those(Weights faces, FaceTest test, bool matching) {
        budget_.spendOnWeights(static_cast<double>(faces.at.size()), 1);
        for (qint64 i = 0; i < std::ssize(faces.at); ++i) {
            if (test.matches(static_cast<int>(faces.lowest + i)) != matching)
                faces.at[i] = 0;
        }
        faces.trim();
        return faces;
    }

    Weights turned(const Weights& faces, const std::function<int(int)>& turn) {
        budget_.spendOnWeights(static_cast<double>(faces.at.size()), 1);
        Weights result;
        for (qint64 i = 0; i < std::ssize(faces.at); ++i) {
            const int face = turn(static_cast<int>(faces.lowest + i));
            if (i == 0)
                result.cover(face, std::max(face, turn(static_cast<int>(faces.highest()))), budget_);
            result.cover(face, face, budget_);
            result.at[face - result.lowest] += faces.at[i];
        }
        result.trim();
        return result;
    }

    WorkBudget& budget_;
    Weights fresh_;
};

} // namespace

std::optional<Weights> weightsOfOneDie(const Pool& pool, WorkBudget& budget) {
    if (std::ranges::any_of(pool.modifiers, &PoolModifier::keepsOrDrops))
        return std::nullopt;
    DieFollower follower(pool, budget);
    Weights die = follower.worth(follower.fresh(), pool.modifiers, pool.target);
    die.reduce();
    return die;
}

std::optional<Weights> weightsOfPool(const Pool& pool, int count, WorkBudget& budget) {
    if (const auto die = weightsOfOneDie(pool, budget))
        return weightsOfMany(*die, count, budget);
    const auto firstKeep = std::ranges::find_if(pool.modifiers, &PoolModifier::keepsOrDrops);
    const auto afterKeeps = std::ranges::find_if_not(firstKeep, pool.modifiers.end(), &PoolModifier::keepsOrDrops);
    const ModifierRun before(pool.modifiers.begin(), firstKeep);
    const ModifierRun after(afterKeeps, pool.modifiers.end());
    const bool explodes = std::ranges::count(before, PoolModifier::Kind::Explode, &PoolModifier::kind) > 0;
    if (std::ranges::any_of(after, &PoolModifier::keepsOrDrops) ||
        (explodes && (before.size() > 1 || !std::ranges::all_of(after, &PoolModifier::clamps))))
        return std::nullopt;

    KeptPlaces kept{0, count};
    for (const PoolModifier& modifier : ModifierRun(firstKeep, afterKeeps))
        kept = modifier.narrowed(kept);
    DieFollower follower(pool, budget);
    Weights die = follower.worth(follower.fresh(), explodes ? ModifierRun() : before, std::nullopt);
    die.reduce();
    std::vector<RankedFace> faces;
    std::vector<bool> exploding;
    for (qint64 i = 0; i < std::ssize(die.at); ++i) {
        if (die.at[i] == 0)
            continue;
        faces.push_back({die.at[i], follower.worth(Weights::certain(die.lowest + i), after, pool.target)});
        exploding.push_back(explodes && before.front().test.matches(static_cast<int>(die.lowest + i)));
    }
    if (explodes)
        return weightsOfExplodedAndKept(faces, exploding, count, {firstKeep, afterKeeps}, budget);
    // A result too large to hold is refused before any of it is made.
    const qint64 span = std::abs(faces.back().worth.highest() - faces.front().worth.lowest) * kept.size();
    budget.spendOnWeights(static_cast<double>(span + 1), static_cast<double>(wordsOfPower(die.total(), count)));
    return weightsOfKept(std::move(faces), count, kept, budget);
}

} // namespace vedette
