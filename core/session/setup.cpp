#include "core/session/setup.h"

#include "core/base/refusal.h"
#include "core/base/tr.h"

#include <QRandomGenerator>

namespace vedette {

Seed Seed::fresh() {
    // Short enough to copy from a printed sheet.
    return {QRandomGenerator::system()->bounded(1U, 1'000'000'000U)};
}

Seed Seed::fromStored(const QString& stored) {
    bool valid = false;
    const quint64 value = stored.toULongLong(&valid);
    if (!valid)
        throw Refusal(Tr::tr("\"%1\" is not a seed: give a whole number from 0 to 18446744073709551615").arg(stored));
    return {value};
}

} // namespace vedette
