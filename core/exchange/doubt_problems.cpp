#include "core/exchange/doubt_problems.h"

namespace patrol {

CheckReport withDoubts(CheckReport report, std::span<const Doubt> doubts)
{
    for (const Doubt& doubt : doubts) {
        report.problems.push_back({.rule = keyOf(doubt.kind),
                                   .severity = Severity::Warning,
                                   .subject = doubt.object,
                                   .message = doubt.message,
                                   .place = doubt.place});
    }
    return report;
}

} // namespace patrol
