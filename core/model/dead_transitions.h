#pragma once

#include "core/model/behaviour.h"

#include <optional>
#include <string>

namespace patrol {

/// Why no run can ever take that transition of that state, if none can. With a level, the senses that its guards
/// override count too.
std::optional<std::string> whyNeverTaken(const Behaviour& behaviour, std::size_t state, std::size_t transition,
                                         const Level* level = nullptr);

} // namespace patrol
