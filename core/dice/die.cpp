#include "core/dice/die.h"

#include "core/base/refusal.h"
#include "core/base/tr.h"

#include <QStringList>

#include <algorithm>
#include <numeric>

namespace vedette {

Die::Die(int lowest, int highest) : lowest_(lowest), highest_(highest) {
    if (highest < lowest)
        throw Refusal(Tr::tr("a die needs at least one face"));
}

Die::Die(QList<int> faces) {
    if (faces.isEmpty())
        throw Refusal(Tr::tr("a die needs at least one face"));
    if (std::ranges::adjacent_find(faces, [](qint64 a, qint64 b) { return b != a + 1; }) == faces.end()) {
        lowest_ = faces.first();
        highest_ = faces.last();
    } else {
        faces_ = std::move(faces);
    }
}

int Die::sides() const {
    return faces_.isEmpty() ? highest_ - lowest_ + 1 : static_cast<int>(faces_.size());
}

int Die::face(int place) const {
    if (place < 0 || place >= sides())
        throw Refusal(Tr::tr("a %1 has no such face").arg(name()));
    return faces_.isEmpty() ? lowest_ + place : faces_[place];
}

int Die::placeOf(int face) const {
    if (!faces_.isEmpty())
        return static_cast<int>(faces_.indexOf(face));
    return face >= lowest_ && face <= highest_ ? face - lowest_ : -1;
}

Number Die::mean() const {
    if (faces_.isEmpty())
        return {qint64{lowest_} + highest_, 2};
    return {std::accumulate(faces_.begin(), faces_.end(), qint64{0}), sides()};
}

Number Die::variance() const {
    if (faces_.isEmpty())
        return {qint64{sides()} * sides() - 1, 12};
    Number squares;
    for (const qint64 face : faces_)
        squares = squares + face * face;
    return squares / sides() - mean() * mean();
}

QString Die::name() const {
    if (faces_.isEmpty()) {
        if (lowest_ == -1 && highest_ == 1)
            return "DF";
        if (lowest_ == 1 && highest_ != 66 && highest_ != 666)
            return u'D' + QString::number(highest_);
        return QString("D{%1..%2}").arg(lowest_).arg(highest_);
    }
    if (faces_ == QList{2, 3, 3, 4, 4, 5})
        return "DAv";
    QStringList faces;
    for (const int face : faces_)
        faces.append(QString::number(face));
    return "D{" + faces.join(u',') + u'}';
}

} // namespace vedette
