// How long work reports, and learns that it is no longer wanted.
#pragma once

#include <functional>

namespace vedette {

/// Called now and then with the share done, from 0 to 1. When it returns false, the work stops. May be empty.
using Progress = std::function<bool(double share)>;

} // namespace vedette
