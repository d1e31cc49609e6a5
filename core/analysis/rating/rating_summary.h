#pragma once

#include "core/analysis/rating/rating.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// A rating in words. `stage` is the one that it was found on.
namespace patrol {

/// As in JSON: "frame-perfect".
std::string_view keyOf(Grade grade);
/// In the user's language.
std::string nameOf(Grade grade);
/// "1.25 s", or "10 s or more" where the search stops.
std::string leewayText(double leeway);
/// The thresholds of the grades, in a sentence.
std::string gradeConvention();

/// Whole sentences, the leeway first. They leave out the legs.
std::vector<std::string> summarise(const Rating& rating, const Stage& stage);

/// How instructions name the end of a leg.
enum class StopNaming : std::uint8_t {
    Coordinates, ///< "Set out for (3.00, 4.50) between 12.0 and 13.4 s."
    Numbers,     ///< "Set out for stop 2", or "for the goal". It needs a picture that numbers each leg's start.
};

struct Instruction {
    std::string text;
    Tick tick = 0;
    bool isLeg = false; ///< Or else a step of the mission, which is done on the leg before it.
};
/// The way's legs and steps, in order.
std::vector<Instruction> instructionsFor(const RatedWay& way, const Stage& stage, StopNaming naming);

std::string describe(const SeedRatings& ratings);

} // namespace patrol
