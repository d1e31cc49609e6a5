#pragma once

#include "core/analysis/scope.h"

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace patrol {

enum class Severity : std::uint8_t { Error, Warning };

struct Fix {
    std::string label;
    /// It finds its target by id, and does nothing to a level that no longer holds it.
    std::function<void(Level&)> apply;
};

struct Problem {
    std::string_view rule;
    Severity severity = Severity::Error;
    EntityId culprit = noEntity;
    std::string subject; ///< The culprit's name.
    std::string message;
    std::optional<std::size_t> waypoint; ///< Where the culprit is a route.
    std::optional<Vec2> place;
    std::optional<Tick> tick;
    std::optional<Fix> fix;
};

struct CheckReport {
    Assumptions assumed;
    std::vector<Problem> problems; ///< Errors first.
};

/// A fix for a place that is seen takes some dozens of runs to find. Other fixes are always given.
enum class SearchForFixes : std::uint8_t { Yes, No };

CheckReport checkLevel(const std::shared_ptr<const Stage>& stage, const Scope& scope = {},
                       const Progress& progress = {}, const AnalysisCache& cache = {},
                       SearchForFixes searchForFixes = SearchForFixes::Yes);

/// How many errors checkLevel() finds with its default scope. It is quicker, since it never looks for a way through.
std::size_t countErrors(const std::shared_ptr<const Stage>& stage, const Progress& progress,
                        const AnalysisCache& cache);

} // namespace patrol
