#pragma once

#include "core/formats/json/document_check.h"
#include "core/model/level.h"

namespace patrol {

/// The rules that take more than one field to check: counts, unique names and what names refer to.
void enforceLevelRules(const Level& level, DocumentCheck& check);

} // namespace patrol
