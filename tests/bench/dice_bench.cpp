// Exact odds, parsing included, and rolling.
#include "core/chance/generator.h"
#include "core/dice/distribution.h"
#include "core/dice/roll.h"
#include "core/tables/expression_odds.h"

#include <benchmark/benchmark.h>

namespace vedette::test {
namespace {

void exactOdds(benchmark::State& state, const char* text) {
    for ([[maybe_unused]] auto run : state)
        benchmark::DoNotOptimize(distributionOf(Expression::parse(text)));
}
BENCHMARK_CAPTURE(exactOdds, 100d6, "100d6")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(exactOdds, 100d100, "100d100")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(exactOdds, 10d6_exploding, "10d6!")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(exactOdds, 20d20kh10, "20d20kh10")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(exactOdds, 50d10kh25, "50d10kh25")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(exactOdds, 100d20kh10, "100d20kh10")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(exactOdds, 40d6_hits, "40d6 4+")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(exactOdds, hit_wound_save, "((60d6 3+)d6 4+)d6cs<=4")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(exactOdds, 10d10_exploding_kh5, "10d10!kh5")->Unit(benchmark::kMillisecond);

void fractionsOf300d6(benchmark::State& state) {
    for ([[maybe_unused]] auto run : state) {
        for (const Odds::Outcome& outcome : oddsOfExpression(Expression::parse("300d6")).outcomes)
            benchmark::DoNotOptimize(outcome.probability.get_str());
    }
}
BENCHMARK(fractionsOf300d6)->Unit(benchmark::kMillisecond);

void rollsOf3d6Plus2(benchmark::State& state) {
    const Expression expression = Expression::parse("3d6+2");
    Generator generator(1);
    const FaceSource faces = [&](const Die& die) { return generator.below(die.sides()); };
    for ([[maybe_unused]] auto run : state)
        benchmark::DoNotOptimize(rollTotal(expression, {}, faces));
    state.SetItemsProcessed(state.iterations());
}
BENCHMARK(rollsOf3d6Plus2);

} // namespace
} // namespace vedette::test
