// The one translation context: all text that a player reads goes through Tr::tr.
#pragma once

#include <QCoreApplication>

namespace vedette {

struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Vedette)
};

} // namespace vedette
