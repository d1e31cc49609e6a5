#include "core/analysis/rating/rating_summary.h"

#include "core/analysis/length_text.h"
#include "core/analysis/sneak/sneak_summary.h"
#include "core/base/text.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>

namespace patrol {

namespace {

struct GradeWords {
    std::string_view key;
    const char* name;
};

const GradeWords& wordsFor(Grade grade)
{
    static constexpr std::array<GradeWords, 6> words{{{"impossible", translatable("impossible")},
                                                      {"frame-perfect", translatable("frame-perfect")},
                                                      {"tight", translatable("tight")},
                                                      {"fair", translatable("fair")},
                                                      {"generous", translatable("generous")},
                                                      {"unguarded", translatable("unguarded")}}};
    return words[static_cast<std::size_t>(grade)];
}

std::string leewayOrNoWay(const std::optional<double>& leeway)
{
    return leeway ? leewayText(*leeway) : localise("no way");
}

std::string verdictWithNoWay(const Rating& rating)
{
    if (rating.passableWithNoClearance) {
        return localise("Too tight for a person: there is a way, but it passes within {0:g} units of being noticed.",
                        rating.clearance);
    }
    if (rating.reach->obstacle != Obstacle::Guards)
        return localise("Impossible: there is no way within {0:g} s.", rating.assumed.seconds);
    return localise("Impossible: no way within {0:g} s keeps {1:g} units clear of every guard's senses and body.",
                    rating.assumed.seconds, rating.clearance);
}

std::vector<std::string> summariseNoWay(const Rating& rating, const Stage& stage)
{
    if (!rating.reach)
        return {localise("The search found no way that held up in a real run. There may still be one.")};
    std::vector<std::string> lines = summarise(*rating.reach, stage);
    lines.insert(lines.begin(), verdictWithNoWay(rating));
    if (rating.passableWithNoClearance)
        lines.push_back(localise("To rate it all the same, try a smaller clearance."));
    if (rating.assumed.cell > cellSizeFor(stage.level(), std::nullopt))
        lines.push_back(localise("The cells are larger than usual for this level, which can hide a way."));
    return lines;
}

std::string describe(const Bottleneck& bottleneck, const Level& level)
{
    const std::string place = placeText(bottleneck.place, level.bounds);
    if (bottleneck.guards.empty())
        return localise("It is tightest at {0}, at {1:.1f} s.", place, bottleneck.seconds);
    return localise("It is tightest at {0}, at {1:.1f} s, because of {2}.", place, bottleneck.seconds,
                    guardNames(bottleneck.guards, level));
}

std::vector<std::string> summariseLeeway(const Rating& rating, const Stage& stage)
{
    std::vector<std::string> lines;
    if (rating.grade == Grade::Unguarded) {
        lines.push_back(localise("Unguarded: the goal can be walked to with no timing at all."));
    } else {
        lines.push_back(
            localise("Leeway {0}: {1}. The player can be that early or late, and still get through unnoticed.",
                     leewayText(*rating.leeway), nameOf(rating.grade)));
    }
    lines.push_back(localise("The most forgiving way takes {0:.1f} s.", rating.ways.front().seconds));
    if (rating.bottleneck)
        lines.push_back(describe(*rating.bottleneck, stage.level()));
    if (!rating.idleGuards.empty())
        lines.push_back(localise("Making no difference: {0}.", guardNames(rating.idleGuards, stage.level())));
    return lines;
}

std::string endOfLeg(const RatedWay& way, std::size_t leg, const Level& level, StopNaming naming)
{
    if (naming == StopNaming::Coordinates)
        return placeText(way.legs[leg].points.back(), level.bounds);
    return leg + 1 == way.legs.size() ? localise("the goal") : localise("stop {0}", leg + 2);
}

std::string describe(const Leg& leg, const std::string& place)
{
    std::string text;
    if (!leg.window) {
        text = localise("Go to {0} at any time.", place);
    } else {
        // Rounded inward, so that the words promise no more than the window holds.
        const double tenths = leg.window->closes - leg.window->opens < 0.3 ? 100 : 10;
        const double opens = std::max(0.0, std::ceil(leg.window->opens * tenths - 1e-9) / tenths);
        const double closes = std::max(opens, std::floor(leg.window->closes * tenths + 1e-9) / tenths);
        const int decimals = tenths == 10 ? 1 : 2;
        text = leg.window->repeatsEvery
                   ? localise("Set out for {0} between {1} and {2} s, and again every {3:.1f} s.", place,
                              fmt::format("{:.{}f}", opens, decimals), fmt::format("{:.{}f}", closes, decimals),
                              *leg.window->repeatsEvery)
                   : localise("Set out for {0} between {1} and {2} s.", place, fmt::format("{:.{}f}", opens, decimals),
                              fmt::format("{:.{}f}", closes, decimals));
    }
    return leg.creeps ? localise("{0} Creep near guards.", text) : text;
}

} // namespace

std::string_view keyOf(Grade grade)
{
    return wordsFor(grade).key;
}

std::string nameOf(Grade grade)
{
    return localise(wordsFor(grade).name);
}

std::string leewayText(double leeway)
{
    return leeway < greatestLeeway ? localise("{0:g} s", leeway) : localise("{0:g} s or more", leeway);
}

std::string gradeConvention()
{
    return localise("By our convention, a leeway under {0:g} s is frame-perfect, under {1:g} s tight, under {2:g} s "
                    "fair, and any more generous. No study with people has calibrated this.",
                    leastTightLeeway, leastFairLeeway, leastGenerousLeeway);
}

std::vector<std::string> summarise(const Rating& rating, const Stage& stage)
{
    std::vector<std::string> lines = rating.leeway ? summariseLeeway(rating, stage) : summariseNoWay(rating, stage);
    std::ranges::move(searchLimits(stage.level(), rating.leeway.has_value()), std::back_inserter(lines));
    return lines;
}

std::vector<Instruction> instructionsFor(const RatedWay& way, const Stage& stage, StopNaming naming)
{
    std::vector<Instruction> instructions;
    for (const MissionStep& step : way.way.steps)
        instructions.push_back({describe(step, stage), step.tick});
    for (std::size_t leg = 0; leg < way.legs.size(); ++leg) {
        instructions.push_back({describe(way.legs[leg], endOfLeg(way, leg, stage.level(), naming)),
                                stage.toTicks(way.legs[leg].departs), true});
    }
    std::ranges::stable_sort(instructions, {}, &Instruction::tick);
    return instructions;
}

std::string describe(const SeedRatings& ratings)
{
    if (ratings.shareWithNoWay == 1)
        return localise("None of {0} seeds has a way.", ratings.seeds.size());
    return localise("Over {0} seeds: median {1}, worst {2}, and {3:.0f}% with no way.", ratings.seeds.size(),
                    leewayOrNoWay(ratings.median), leewayOrNoWay(ratings.worst), 100 * ratings.shareWithNoWay);
}

} // namespace patrol
