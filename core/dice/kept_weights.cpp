#include "core/dice/kept_weights.h"

#include <algorithm>

namespace vedette {
namespace {

// Entry i is the number of ways for `dropped + i` dice to show this face or a worse one, no more than `dropped` of
// them worse: a binomial tail, each from the one before.
std::vector<mpz_class> tailsAtFace(const mpz_class& same, const mpz_class& worse, int dropped, int kept) {
    const mpz_class either = same + worse;
    std::vector<mpz_class> tails{raisedTo(either, dropped)};
    mpz_class oneTooMany = raisedTo(worse, dropped + 1);
    for (int i = 0; i < kept; ++i) {
        tails.emplace_back(either * tails.back() - oneTooMany);
        oneTooMany = oneTooMany * same * (dropped + i + 1) / (i + 1);
    }
    return tails;
}

// Fixes the worst face kept, and how many dice beat it. The faces come best first.
Weights weightsOfBest(const std::vector<RankedFace>& faces, int count, int kept, WorkBudget& budget) {
    mpz_class worse;
    for (const RankedFace& face : faces)
        worse += face.weight;
    const size_t words = wordsOfPower(worse * faces.front().worth.total(), kept);
    budget.spend(static_cast<double>(faces.size()) * kept * static_cast<double>(600 + 40 * wordsOfPower(worse, count)));
    const PackedWeights nothing(Weights::certain(0), words);
    Weights sum;
    Weights better;
    for (const RankedFace& face : faces) {
        worse -= face.weight;
        const std::vector<mpz_class> tails = tailsAtFace(face.weight, worse, count - kept, kept);
        const PackedWeights oneSame(face.worth, words);
        const PackedWeights oneBetter(better, words);
        std::vector<PackedWeights> same(kept + 1, nothing);
        for (int dice = 1; dice <= kept; ++dice) {
            same[dice] = same[dice - 1];
            same[dice].multiply(oneSame, budget);
        }
        PackedWeights allBetter = nothing;
        for (int beating = 0; beating < kept; ++beating) {
            if (beating > 0)
                allBetter.multiply(oneBetter, budget);
            PackedWeights term = std::move(same[kept - beating]);
            term.multiply(allBetter, budget);
            term.addTo(sum, waysToChoose(count, beating) * tails[kept - beating], budget);
        }
        better.add(face.worth, face.weight, budget);
    }
    return sum;
}

// Visits the faces in order and decides how many of the remaining dice show each.
Weights weightsOfMiddle(const std::vector<RankedFace>& faces, int count, KeptPlaces kept, WorkBudget& budget) {
    budget.spend(static_cast<double>(faces.size()) * count * count * 400);
    std::vector<Weights> byPlaced(count + 1);
    byPlaced[0] = Weights::certain(0);
    for (const RankedFace& face : faces) {
        std::vector<Weights> worths{Weights::certain(0)};
        for (int dice = 0; dice < kept.size(); ++dice)
            worths.push_back(weightsOfSum(worths.back(), face.worth, budget));
        for (int placed = count - 1; placed >= 0; --placed) {
            for (int showing = 1; placed + showing <= count; ++showing) {
                const int counted = std::max(0, std::min(placed + showing, kept.last) - std::max(placed, kept.first));
                byPlaced[placed + showing].add(weightsOfSum(byPlaced[placed], worths[counted], budget),
                                               waysToChoose(count - placed, showing) * raisedTo(face.weight, showing),
                                               budget);
            }
        }
    }
    return byPlaced.back();
}

} // namespace

Weights weightsOfKept(std::vector<RankedFace> faces, int count, KeptPlaces kept, WorkBudget& budget) {
    if (kept.size() == 0)
        return Weights::certain(0);
    if (kept.first > 0 && kept.last < count)
        return weightsOfMiddle(faces, count, kept, budget);
    if (kept.first > 0)
        std::ranges::reverse(faces);
    return weightsOfBest(faces, count, kept.size(), budget);
}

} // namespace vedette
