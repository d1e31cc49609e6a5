#pragma once

#include "core/analysis/rating/rating.h"
#include "core/base/json.h"

namespace patrol::cli {

Json ratingJson(const Rating& rating, const Stage& stage);
Json seedsJson(const SeedRatings& ratings);
/// The old rating, and how each figure has changed since.
Json comparisonJson(const Rating& old, const Stage& oldStage, const Rating& now);

void printRating(const Rating& rating, const Stage& stage);
void printComparison(const Rating& old, const Rating& now);

} // namespace patrol::cli
