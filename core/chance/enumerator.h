// Chance that gives every answer in turn. Each run of a procedure follows one path through the tree of its questions;
// `advance` then moves on to the next path, as an odometer does.
#pragma once

#include "core/chance/chance.h"

#include <gmpxx.h>

#include <vector>

namespace vedette {

class AnswerPath {
public:
    struct Branch {
        Value answer;
        mpq_class probability;
    };

    /// A path whose forks multiply to more than `mostWays` throws TooMuchWork: its tree is taken to be as wide.
    explicit AnswerPath(double mostWays) : mostWays_(mostWays) {}

    /// The answer at the next fork. `branches` is called only the first time that the fork is reached.
    Value follow(const std::function<std::vector<Branch>()>& branches);
    /// Of the path just followed.
    mpq_class probability() const { return forks_.empty() ? 1 : forks_.back().reached; }
    /// False when every path has been followed.
    bool advance();

private:
    struct Fork {
        std::vector<Branch> branches;
        size_t taken = 0;
        mpq_class reached;
        double ways = 1;
    };
    void weighLastFork();

    double mostWays_;
    std::vector<Fork> forks_;
    size_t depth_ = 0;
};

class EnumeratedChance final : public Chance {
public:
    explicit EnumeratedChance(AnswerPath& path) : path_(path) {}

private:
    Rolled answerRoll(const RollQuestion& question, const QString& subject) override;
    Answer answerDraw(const DrawQuestion& question, const QString& subject) override;
    Answer answerChoice(const ChoiceQuestion& question, const QString& subject) override;
    Answer answerShuffle(const QString& key, int count) override;
    quint32 answerSeed(const QString&) override { return 0; }

    AnswerPath& path_;
};

} // namespace vedette
