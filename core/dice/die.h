// One kind of die: a run of numbers, or any list of faces.
#pragma once

#include "core/base/number.h"

#include <QList>
#include <QString>

namespace vedette {

class Die {
public:
    /// Faces `lowest` to `highest`.
    Die(int lowest, int highest);
    explicit Die(QList<int> faces);

    int sides() const;
    /// What shows at a place from 0 to sides() - 1.
    int face(int place) const;
    /// The first place at which that face shows, or -1.
    int placeOf(int face) const;
    Number mean() const;
    Number variance() const;
    /// "D6", "DAv", "D{1,2,3,0,0,-1,-2,-3}".
    QString name() const;

    bool operator==(const Die&) const = default;

private:
    int lowest_ = 1;
    int highest_ = 1;
    QList<int> faces_;
};

} // namespace vedette
