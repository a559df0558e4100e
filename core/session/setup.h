// The part of a session that says what game it is. It holds its own copy of the packs' text, so that editing a pack
// never changes an old game unasked.
#pragma once

#include "core/base/length.h"
#include "core/base/value.h"

#include <QStringList>

namespace vedette {

struct Seed {
    quint64 value = 0;

    static Seed fresh();
    bool operator==(const Seed&) const = default;
    QString stored() const { return QString::number(value); }
    /// Refuses anything but a whole number that fits 64 bits.
    static Seed fromStored(const QString& stored);
};

struct Setup {
    QString title;
    Seed seed;
    Measure measure = Measure::Inches;
    QStringList packs; ///< the text of each
    Values options;    ///< those that the player chose
    QMap<QString, QString> providers;

    bool operator==(const Setup&) const = default;
    static void fields(auto& self, auto&& field) {
        field("title", self.title);
        field("seed", self.seed);
        field("measure", self.measure);
        field("packs", self.packs);
        field("options", self.options);
        field("providers", self.providers);
    }
};

} // namespace vedette
