#pragma once

#include "app/cli/options.h"
#include "core/analysis/rating/rating_summary.h"
#include "core/tuning/target.h"

#include <fmt/format.h>

// What `design` and `tune` have in common.

namespace patrol::cli {

inline void declareTarget(Options& options, LeewayTarget& target)
{
    options.number("--leeway", "S", target.seconds, 0, greatestLeeway, "The leeway to aim for, in seconds").required();
}

inline void declareSearch(Options& options, Effort& effort, std::optional<Seed>& seed, int& jobs)
{
    options.add("--effort", "quick|normal|thorough", "How much to try (default: normal)",
                [&](const std::string& given) {
                    if (given != "quick" && given != "normal" && given != "thorough")
                        throw UsageError(fmt::format("expected quick, normal or thorough, but got \"{}\"", given));
                    effort = given == "quick" ? Effort::Quick : given == "normal" ? Effort::Normal : Effort::Thorough;
                });
    options.seed(seed, "The seed of the search (default: the level's)");
    options.integer("--jobs", jobs, 1, 1024, "How many threads to use (default: one for each core)");
}

inline Json leewayJson(const std::optional<double>& leeway)
{
    return leeway ? Json(*leeway) : Json();
}

inline std::string outcomeText(const std::optional<double>& leeway, LeewayTarget target)
{
    return fmt::format("{}, for a target of {:g} s give or take {:g} s",
                       leeway ? "Leeway " + leewayText(*leeway) : "No leeway", target.seconds, target.tolerance());
}

} // namespace patrol::cli
