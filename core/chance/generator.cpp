#include "core/chance/generator.h"

#include <bit>
#include <numeric>

namespace vedette {
namespace {

// SplitMix64's finaliser, so that neighbouring seeds and steps give unrelated dice.
quint64 scrambled(quint64 bits) {
    bits += 0x9e3779b97f4a7c15ULL;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9ULL;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebULL;
    return bits ^ (bits >> 31);
}

} // namespace

Generator::Generator(quint64 seed, quint64 stream) : increment_((stream << 1) | 1) {
    next();
    state_ += seed;
    next();
}

Generator Generator::forQuestion(quint64 seed, int step, const QString& key, int attempt) {
    quint64 bits = scrambled(seed);
    for (const quint64 part : {static_cast<quint64>(step), stableHash(key), static_cast<quint64>(attempt)})
        bits = scrambled(bits ^ part);
    return Generator(bits, scrambled(bits));
}

quint32 Generator::next() {
    const quint64 old = state_;
    state_ = old * 6364136223846793005ULL + increment_;
    return std::rotr(static_cast<quint32>(((old >> 18) ^ old) >> 27), static_cast<int>(old >> 59));
}

int Generator::below(int bound) {
    const auto range = static_cast<quint32>(std::max(bound, 1));
    const quint32 uneven = (0U - range) % range;
    quint32 bits = next();
    while (bits < uneven)
        bits = next();
    return static_cast<int>(bits % range);
}

double Generator::fraction() {
    return next() / 4294967296.0;
}

QList<int> Generator::shuffled(int count) {
    QList<int> order(count);
    std::iota(order.begin(), order.end(), 0);
    for (int last = count - 1; last > 0; --last)
        order.swapItemsAt(last, below(last + 1));
    return order;
}

int Generator::weighted(const QList<int>& weights) {
    int ticket = below(std::accumulate(weights.begin(), weights.end(), 0));
    int place = 0;
    while (ticket >= weights[place])
        ticket -= weights[place++];
    return place;
}

quint64 stableHash(const QString& text) {
    quint64 hash = 0xcbf29ce484222325ULL;
    for (const QChar letter : text)
        hash = (hash ^ letter.unicode()) * 0x100000001b3ULL;
    return hash;
}

} // namespace vedette
