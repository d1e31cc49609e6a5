#include "core/tuning/change.h"

#include "core/analysis/length_text.h"
#include "core/base/text.h"
#include "core/geometry/angle.h"
#include "core/model/lookup.h"

#include <array>
#include <cmath>

namespace patrol {
namespace {

using Field = Parameter::Field;

template <typename SomeLevel>
auto& routeOf(const Parameter& parameter, SomeLevel& level)
{
    return *findByName(level.routes, level.guards[parameter.guard].route);
}

template <typename SomeLevel>
auto& waypointOf(const Parameter& parameter, SomeLevel& level)
{
    return routeOf(parameter, level).points[parameter.waypoint];
}

void setValue(const Parameter& parameter, double value, Level& level)
{
    Guard& guard = level.guards[parameter.guard];
    switch (parameter.field) {
    case Field::Delay:
        guard.delay = value;
        break;
    case Field::Speed:
        guard.speed = value;
        break;
    case Field::Heading:
        guard.heading = value;
        break;
    case Field::Arc:
        guard.arc = value;
        break;
    case Field::Period:
        guard.period = value;
        break;
    case Field::Lap:
        routeOf(parameter, level).lap = value;
        break;
    case Field::Look:
        waypointOf(parameter, level).looks[parameter.look] = value;
        break;
    case Field::X:
        waypointOf(parameter, level).at.x = value;
        break;
    case Field::Y:
        waypointOf(parameter, level).at.y = value;
        break;
    case Field::Wait: {
        Wait& wait = waypointOf(parameter, level).wait;
        wait = {value, value + (wait.most - wait.least)};
        break;
    }
    }
}

Vec2 placeWith(const Parameter& parameter, double value, const Level& level)
{
    const Vec2 at = waypointOf(parameter, level).at;
    return parameter.field == Field::X ? Vec2{value, at.y} : Vec2{at.x, value};
}

} // namespace

const State* sweepOf(const Guard& guard, const Level& level)
{
    const State& first = findBehaviour(level, guard.behaviour)->states.front();
    return first.action == Action::Sweep ? &first : nullptr;
}

double valueOf(const Parameter& parameter, const Level& level)
{
    const Guard& guard = level.guards[parameter.guard];
    switch (parameter.field) {
    case Field::Delay:
        return guard.delay;
    case Field::Speed:
        return guard.speed;
    case Field::Heading:
        return guard.heading.value_or(0);
    case Field::Arc:
        return guard.arc.value_or(sweepOf(guard, level)->arc);
    case Field::Period:
        return guard.period.value_or(sweepOf(guard, level)->period);
    case Field::Lap:
        return *routeOf(parameter, level).lap;
    case Field::Wait:
        return waypointOf(parameter, level).wait.least;
    case Field::Look:
        return waypointOf(parameter, level).looks[parameter.look];
    case Field::X:
        return waypointOf(parameter, level).at.x;
    case Field::Y:
        return waypointOf(parameter, level).at.y;
    }
    return 0;
}

void applyChanges(std::span<const Adjustment> changes, Level& level)
{
    for (const Adjustment& change : changes)
        setValue(change.parameter, change.to, level);
}

bool breaksStep(const Adjustment& change, const Level& level)
{
    const Parameter& parameter = change.parameter;
    if (parameter.field != Field::Lap && parameter.field != Field::Period)
        return false;
    const auto isInStep = [&](double seconds) {
        for (std::size_t index = 0; index < level.guards.size(); ++index) {
            const Guard& other = level.guards[index];
            const Route* route = findByName(level.routes, other.route);
            const bool isChanged =
                index == parameter.guard || (route && other.route == level.guards[parameter.guard].route);
            if (isChanged || (route ? !route->lap : !sweepOf(other, level)))
                continue;
            const double theirs = valueOf({route ? Field::Lap : Field::Period, index}, level);
            for (const double ratio : {1.0, 4.0 / 3, 1.5, 2.0, 3.0, 4.0}) {
                if (std::abs(std::max(seconds, theirs) - ratio * std::min(seconds, theirs)) < 1e-6)
                    return true;
            }
        }
        return false;
    };
    return isInStep(change.from) && !isInStep(change.to);
}

FieldChange fieldChangeOf(const Adjustment& change, const Level& level)
{
    constexpr std::array keys{"delay", "speed", "heading", "arc", "period", "lap", "wait", "look", "at", "at"};
    const Parameter& parameter = change.parameter;
    const Guard& guard = level.guards[parameter.guard];
    FieldChange result{parameter.isOfRoute() ? guard.route : guard.name,
                       keys[static_cast<std::size_t>(parameter.field)], change.from, change.to};
    if (!parameter.isOfWaypoint())
        return result;

    const Waypoint& waypoint = waypointOf(parameter, level);
    result.field = fmt::format("points[{}].{}", parameter.waypoint, result.field);
    if (parameter.field == Field::Look && waypoint.looks.size() > 1)
        result.field += fmt::format("[{}]", parameter.look);
    const auto written = [&](double value) -> Json {
        if (parameter.field == Field::X || parameter.field == Field::Y) {
            const Vec2 place = placeWith(parameter, value, level);
            return Json::Array{place.x, place.y};
        }
        if (parameter.field == Field::Wait && waypoint.wait.most > waypoint.wait.least)
            return Json::Array{value, value + (waypoint.wait.most - waypoint.wait.least)};
        return value;
    };
    result.from = written(change.from);
    result.to = written(change.to);
    return result;
}

std::string describe(const Adjustment& change, const Level& level)
{
    const Parameter& parameter = change.parameter;
    const std::string& name = level.guards[parameter.guard].name;
    const bool isMore = change.to > change.from;
    const double amount = std::abs(change.to - change.from);
    const double turn = wrappedAngle(change.to - change.from);
    const std::size_t number = parameter.waypoint;
    const auto withStep = [&](const std::string& text) {
        return breaksStep(change, level) ? localise("{0}, out of step with the others", text) : text;
    };
    switch (parameter.field) {
    case Field::Delay:
        return isMore ? localise("{0} starts {1:g} s later", name, amount)
                      : localise("{0} starts {1:g} s sooner", name, amount);
    case Field::Speed:
        return localise("{0} walks at a speed of {1:g}, not {2:g}", name, change.to, change.from);
    case Field::Heading:
        return turn > 0 ? localise("{0} faces {1:g}° further to its right", name, turn)
                        : localise("{0} faces {1:g}° further to its left", name, -turn);
    case Field::Arc:
        return localise("{0} sweeps {1:g}°, not {2:g}°", name, change.to, change.from);
    case Field::Period:
        return withStep(localise("{0} sweeps every {1:g} s, not {2:g} s", name, change.to, change.from));
    case Field::Lap:
        return withStep(localise("{0} walks its lap in {1:g} s, not {2:g} s", name, change.to, change.from));
    case Field::Wait:
        return isMore ? localise("{0} waits {1:g} s longer at waypoint {2}", name, amount, number)
                      : localise("{0} waits {1:g} s less at waypoint {2}", name, amount, number);
    case Field::Look:
        return turn > 0 ? localise("{0} looks {1:g}° further to its right at waypoint {2}", name, turn, number)
                        : localise("{0} looks {1:g}° further to its left at waypoint {2}", name, -turn, number);
    case Field::X:
    case Field::Y:
        break;
    }
    return localise("Waypoint {1} of {0} moves to {2}", name, number,
                    placeText(placeWith(parameter, change.to, level), level.bounds));
}

} // namespace patrol
