#pragma once

#include "core/analysis/checks/checks.h"
#include "core/exchange/doubt.h"

#include <span>

namespace patrol {

/// The report with an import's doubts as its last warnings, so that a doubtful level does not look clean.
CheckReport withDoubts(CheckReport report, std::span<const Doubt> doubts);

} // namespace patrol
