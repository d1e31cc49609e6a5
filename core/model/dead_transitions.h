#pragma once

#include "core/model/behaviour.h"

#include <optional>
#include <string>

namespace patrol {

/// Why no run can ever take that transition of that state, if none can.
std::optional<std::string> whyNeverTaken(const Behaviour& behaviour, std::size_t state, std::size_t transition);

} // namespace patrol
