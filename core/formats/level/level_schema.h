#pragma once

#include "core/base/json.h"

namespace patrol {

/// The JSON Schema (draft 7) of a level file, made from the tables that the reader uses. It allows unknown keys, as
/// the reader does, and cannot say that names are unique or refer to something.
Json levelSchema();

} // namespace patrol
