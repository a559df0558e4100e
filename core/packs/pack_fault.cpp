#include "core/packs/pack_fault.h"

namespace vedette {

QString PackFault::toString() const {
    return QString("%1:%2:%3: %4").arg(file, QString::number(place.line), QString::number(place.column), message);
}

} // namespace vedette
