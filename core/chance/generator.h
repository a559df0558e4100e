// The random numbers: PCG32 (O'Neill, 2014), with our own range reduction and shuffle, because those of the standard
// library differ from one platform to the next, and one seed must give one game everywhere.
#pragma once

#include <QList>
#include <QString>

namespace vedette {

class Generator {
public:
    explicit Generator(quint64 seed, quint64 stream = 0);
    /// A generator for one question alone, so that asking another first does not change its dice.
    static Generator forQuestion(quint64 seed, int step, const QString& key, int attempt);

    quint32 next();
    /// From 0 to bound - 1, each as likely.
    int below(int bound);
    /// From 0 up to, but not including, 1.
    double fraction();
    QList<int> shuffled(int count);
    /// A place, each as likely as its weight. The weights are not negative, and their sum is a positive int.
    int weighted(const QList<int>& weights);

private:
    quint64 state_ = 0;
    quint64 increment_;
};

/// FNV-1a of the text's UTF-16 code units: the same on every platform, unlike qHash.
quint64 stableHash(const QString& text);

} // namespace vedette
