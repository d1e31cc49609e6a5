#pragma once

#include "core/analysis/rating/rating.h"

#include <optional>
#include <string>
#include <vector>

// A level as one web page, which plays back what was recorded here and knows none of the rules.
namespace patrol {

struct ReportOptions {
    std::optional<Replay> replay; ///< The page opens on this run.
    RatingOptions rating;         ///< Its seed, or else the replay's, holds for the whole page.
    std::string fallbackTitle;    ///< For a level with no name.
    std::string language = "en";  ///< That which localise() gives, as a BCP 47 tag.
};

struct ReportedRun {
    std::string name;
    double seconds = 0;
    Outcome outcome = Outcome::Running;
};

struct Report {
    std::string html;
    std::vector<ReportedRun> runs;
    std::vector<std::string> leftOut; ///< In sentences, which the page has too.
};

/// An answer that cannot be had, and whatever would make the page too large, is left out and never refused.
Report makeReport(const std::shared_ptr<const Stage>& stage, const ReportOptions& options = {},
                  const Progress& progress = {}, const AnalysisCache& cache = {});

} // namespace patrol
