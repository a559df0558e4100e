#include "core/dice/exploded_weights.h"

#include "core/dice/dice_limits.h"

#include <algorithm>
#include <map>

namespace vedette {
namespace {

/// The dice of a pool that show some neighbouring faces.
class FaceBand {
public:
    FaceBand(std::span<const RankedFace> faces, WorkBudget& budget)
        : faces_(faces.begin(), faces.end()), budget_(budget) {
        for (const RankedFace& face : faces)
            one_.add(face.worth, face.weight, budget);
    }

    mpz_class sides() const { return one_.total(); }

    /// Of that many such dice, whose lowest has the place `first` in the pool. The weights count every way to show.
    const Weights& worth(int count, int first, KeptPlaces inPool) {
        KeptPlaces kept{std::clamp(inPool.first - first, 0, count), std::clamp(inPool.last - first, 0, count)};
        if (kept.size() == 0)
            kept = {};
        Weights& known = known_[{count, kept.first, kept.last}];
        if (!known.at.empty())
            return known;
        if (kept.size() == 0 || faces_.size() == 1)
            known = {kept.size() * faces_.front().worth.lowest, {raisedTo(sides(), count)}};
        else
            known = kept.size() == count ? weightsOfMany(one_, count, budget_)
                                         : weightsOfKept(faces_, count, kept, budget_);
        return known;
    }

private:
    std::vector<RankedFace> faces_;
    WorkBudget& budget_;
    Weights one_;
    std::map<std::tuple<int, int, int>, Weights> known_;
};

} // namespace

// Once it is fixed how many dice show an exploding face and how many do not, each lot is a plain pool of its own
// faces, and one lies wholly above the other. Each first die starts a chain that ends on a face that does not explode,
// unless it reaches the limit first.
std::optional<Weights> weightsOfExplodedAndKept(const std::vector<RankedFace>& faces, const std::vector<bool>& explodes,
                                                int count, std::span<const PoolModifier> keeps, WorkBudget& budget) {
    constexpr int longestChain = dice_limits::extraDice + 1;
    const bool lowExplode = explodes.front();
    const auto turn = std::ranges::find(explodes, !lowExplode);
    if (turn == explodes.end() || std::find(turn, explodes.end(), lowExplode) != explodes.end())
        return std::nullopt;
    budget.spend(1000.0 * longestChain * count * count);
    const auto split = static_cast<size_t>(turn - explodes.begin());
    const std::span<const RankedFace> all(faces);
    FaceBand low(all.first(split), budget);
    FaceBand high(all.subspan(split), budget);
    const mpz_class sides = low.sides() + high.sides();
    const Weights chain{0, std::vector<mpz_class>(longestChain, 1)};
    Weights sum;
    for (int ended = 0; ended <= count; ++ended) {
        const Weights lengths = weightsOfMany(chain, ended, budget);
        for (int inEnded = 0; inEnded < std::ssize(lengths.at); ++inEnded) {
            const int exploding = inEnded + longestChain * (count - ended);
            const int below = lowExplode ? exploding : ended;
            KeptPlaces kept{0, exploding + ended};
            for (const PoolModifier& keep : keeps)
                kept = keep.narrowed(kept);
            // Dice that were never thrown are counted as if they had been, so that all share one denominator.
            const mpz_class ways = waysToChoose(count, ended) * lengths.at[inEnded] *
                                   raisedTo(sides, longestChain * count - exploding - ended);
            sum.add(weightsOfSum(low.worth(below, 0, kept), high.worth(exploding + ended - below, below, kept), budget),
                    ways, budget);
        }
    }
    return sum;
}

} // namespace vedette
