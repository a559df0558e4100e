// What there is to say about a force as it stands: its make-up, what it breaks, and how usual it is.
#pragma once

#include "core/army/muster.h"
#include "core/chance/odds.h"

namespace vedette {

struct ForceShare {
    QString category; ///< of its types; failing that, their arm
    int units = 0;
    qint64 points = 0;
};

/// In the order of the rules' types, so that two armies are easy to compare.
QList<ForceShare> makeUpOf(const QList<Unit>& units, const ArmyRules& rules);

/// Sentences on the budget, the limits, the figures and types that the rules lack. `terms.force` may be null.
QStringList forceWarnings(const QList<Unit>& units, const Side& side, const MusterTerms& terms);

/// A roll that made the force what it is.
struct ForceRoll {
    QString title;
    QString total;      ///< or the row's range, if the player's figures had it rolled again
    int table = 0;      ///< from 1; 0 for an amendment
    bool passed = true; ///< of an amendment
};

QList<ForceRoll> rollsOfForce(const Side& side, const ForceRules& force);

/// Sentences on what was rolled again, replaced or left out because of the player's figures.
QStringList changedForFigures(const Side& side, const MusterTerms& terms);

struct ForceOdds {
    struct TypeOdds {
        QString type;
        double any = 0;  ///< the chance of at least one
        double mean = 0; ///< how many, on average
    };
    QList<TypeOdds> types; ///< those that can turn up, in the rules' order
    mpq_class same;        ///< the chance of just these numbers of these types
    double likelier = 0;   ///< the chance of a force that is more likely than this one
    QList<double> spread;  ///< the chance of each different force, falling
    int rank = -1;         ///< this one's place among them
    int trials = 0;        ///< 0 if the odds are exact
};

ForceOdds forceOdds(const Odds& odds, const QList<Unit>& units, const ArmyRules& rules);

} // namespace vedette
