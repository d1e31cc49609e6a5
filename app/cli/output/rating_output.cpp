#include "app/cli/output/rating_output.h"

#include "app/cli/output/analysis_output.h"
#include "core/analysis/rating/rating_summary.h"

#include <fmt/core.h>

#include <array>
#include <cmath>

namespace patrol::cli {

namespace {

Json numberOrNull(const std::optional<double>& number)
{
    return number ? Json(*number) : Json();
}

Json legJson(const Leg& leg)
{
    Json window;
    if (leg.window) {
        window = Json::Object{{"opens", leg.window->opens},
                              {"closes", leg.window->closes},
                              {"every", numberOrNull(leg.window->repeatsEvery)}};
    }
    return Json::Object{{"from", placeJson(leg.points.front())},
                        {"to", placeJson(leg.points.back())},
                        {"departs", leg.departs},
                        {"arrives", leg.arrives},
                        {"creeps", leg.creeps},
                        {"window", window}};
}

Json wayJson(const RatedWay& way, const Stage& stage)
{
    Json::Array points{placeJson(way.way.places.front())};
    Json::Array legs;
    for (const Leg& leg : way.legs) {
        for (const Vec2 point : std::span(leg.points).subspan(1))
            points.push_back(placeJson(point));
        legs.push_back(legJson(leg));
    }
    return Json::Object{{"leeway", way.leeway},
                        {"seconds", way.seconds},
                        {"points", points},
                        {"legs", legs},
                        {"steps", stepsJson(way.way, stage)}};
}

/// What two ratings are compared by.
struct Figure {
    const char* key;
    const char* label;
    int decimals;
    std::optional<double> value;
};

std::array<Figure, 4> figuresOf(const Rating& rating)
{
    const auto ifPassable = [&](double value) { return rating.leeway ? std::optional(value) : std::nullopt; };
    return {{{"leeway", "Leeway, s", 2, rating.leeway},
             {"seconds", "Time taken, s", 1, ifPassable(rating.ways.empty() ? 0 : rating.ways.front().seconds)},
             {"ways", "Distinct ways", 0, static_cast<double>(rating.ways.size())},
             {"idleGuards", "Idle guards", 0, ifPassable(static_cast<double>(rating.idleGuards.size()))}}};
}

std::optional<double> changeIn(const Figure& old, const Figure& now)
{
    constexpr double digitsKept = 1e9;
    if (!old.value || !now.value)
        return std::nullopt;
    return std::round((*now.value - *old.value) * digitsKept) / digitsKept;
}

} // namespace

Json ratingJson(const Rating& rating, const Stage& stage)
{
    const Level& level = stage.level();
    Json json = assumptionsJson(rating.assumed);
    json.set("clearance", rating.clearance);
    json.set("leeway", numberOrNull(rating.leeway));
    json.set("grade", std::string(keyOf(rating.grade)));
    json.set("seconds", rating.ways.empty() ? Json() : Json(rating.ways.front().seconds));
    json.set("bottleneck", Json());
    if (const auto& bottleneck = rating.bottleneck) {
        json.set("bottleneck", Json::Object{{"at", placeJson(bottleneck->place)},
                                            {"seconds", bottleneck->seconds},
                                            {"guards", guardNamesJson(bottleneck->guards, level)}});
    }
    Json::Array ways;
    for (const RatedWay& way : rating.ways)
        ways.push_back(wayJson(way, stage));
    json.set("ways", std::move(ways));
    Json::Array times;
    for (const TimeAtMargin& time : rating.times)
        times.emplace_back(Json::Object{{"margin", time.margin}, {"seconds", time.seconds}});
    json.set("times", std::move(times));
    json.set("idleGuards", guardNamesJson(rating.idleGuards, level));
    if (rating.reach)
        addReach(json, *rating.reach, level);
    addSearchLimits(json, level, rating.leeway.has_value());
    return json;
}

Json seedsJson(const SeedRatings& ratings)
{
    Json::Array each;
    for (const SeedRatings::Entry& entry : ratings.seeds)
        each.emplace_back(Json::Object{{"seed", entry.seed}, {"leeway", numberOrNull(entry.leeway)}});
    return Json::Object{{"median", numberOrNull(ratings.median)},
                        {"worst", numberOrNull(ratings.worst)},
                        {"noWay", ratings.shareWithNoWay},
                        {"each", each}};
}

Json comparisonJson(const Rating& old, const Stage& oldStage, const Rating& now)
{
    const auto before = figuresOf(old);
    const auto after = figuresOf(now);
    Json change = Json::Object{};
    for (std::size_t index = 0; index < before.size(); ++index)
        change.set(before[index].key, numberOrNull(changeIn(before[index], after[index])));
    Json json = ratingJson(old, oldStage);
    json.set("change", std::move(change));
    return json;
}

void printRating(const Rating& rating, const Stage& stage)
{
    for (const std::string& line : summarise(rating, stage))
        fmt::print("{}\n", line);
    for (std::size_t index = 0; index < rating.ways.size(); ++index) {
        const RatedWay& way = rating.ways[index];
        fmt::print("\nWay {}: leeway {:.2f} s, taking {:.1f} s\n", index + 1, way.leeway, way.seconds);
        for (const Instruction& instruction : instructionsFor(way, stage, StopNaming::Coordinates))
            fmt::print("{}{}\n", instruction.isLeg ? "  " : "    ", instruction.text);
    }
    if (rating.times.size() < 2)
        return;
    std::string margins;
    std::string seconds;
    for (const TimeAtMargin& time : rating.times) {
        margins += fmt::format(" {:5g}", time.margin);
        seconds += fmt::format(" {:5.1f}", time.seconds);
    }
    fmt::print("\nWith a margin of {}\nthe way takes    {}\n\n", margins, seconds);
}

void printComparison(const Rating& old, const Rating& now)
{
    const auto before = figuresOf(old);
    const auto after = figuresOf(now);
    const auto text = [](const Figure& figure) {
        return figure.value ? fmt::format("{:.{}f}", *figure.value, figure.decimals) : "no way";
    };
    fmt::print("{:14} {:>13} {:>13} {:>8}\n", "", "Old", "Now", "Change");
    fmt::print("{:14} {:>13} {:>13}\n", "Grade", keyOf(old.grade), keyOf(now.grade));
    for (std::size_t index = 0; index < before.size(); ++index) {
        const auto change = changeIn(before[index], after[index]);
        fmt::print("{:14} {:>13} {:>13} {:>8}\n", before[index].label, text(before[index]), text(after[index]),
                   change ? fmt::format("{:+.{}f}", *change, before[index].decimals) : "");
    }
    fmt::print("\n");
}

} // namespace patrol::cli
