#include "core/analysis/checks/rules.h"
#include "core/base/text.h"
#include "core/model/lookup.h"

#include <algorithm>
#include <cmath>

namespace patrol {

namespace {

/// Where a guard looks from, or a light shines from, and how far.
struct Outlook {
    const std::string* owner = nullptr;
    Vec2 place;
    double range = 0;
    double throughWalls = 0; ///< Hearing reaches this far with no line of sight.
};

std::vector<Outlook> outlooksTurnedOffBy(const Item& item, const Level& level)
{
    std::vector<Outlook> outlooks;
    for (const std::string& name : item.turnsOff) {
        if (const Light* light = findByName(level.lights, name))
            outlooks.push_back({&name, light->position, light->radius});
        const Guard* guard = findByName(level.guards, name);
        const Behaviour* behaviour = guard ? findBehaviour(level, guard->behaviour) : nullptr;
        if (!behaviour)
            continue;

        const Senses senses = sensesOf(*behaviour, *guard, behaviour->states.front());
        const auto addPlace = [&](Vec2 place) {
            outlooks.push_back(
                {&name, place, std::max(senses.sight.range, senses.hearing.range), senses.hearing.range});
        };
        if (guard->position)
            addPlace(*guard->position);
        const Route* route = findByName(level.routes, guard->route);
        for (std::size_t index = 0; route && index < route->points.size(); ++index) {
            const Vec2 here = route->points[index].at;
            addPlace(here);
            addPlace(closestPoint({here, route->points[(index + 1) % route->points.size()].at}, item.position));
        }
    }
    return outlooks;
}

/// How far along the way the outlook begins, if the way gets there.
std::optional<double> lengthUntil(const Outlook& outlook, const Path& way, const WallIndex& sightWalls)
{
    constexpr int samplesPerStretch = 64;
    double walked = 0;
    for (std::size_t corner = 0; corner < way.points.size(); ++corner) {
        const Vec2 from = way.points[corner];
        const Vec2 to = way.points[std::min(corner + 1, way.points.size() - 1)];
        for (int sample = 0; sample <= samplesPerStretch; ++sample) {
            const Vec2 place = lerp(from, to, double(sample) / samplesPerStretch);
            const double gap = distance(place, outlook.place);
            if (gap <= outlook.throughWalls || (gap <= outlook.range && !sightWalls.separates(place, outlook.place)))
                return walked + distance(from, place);
        }
        walked += distance(from, to);
    }
    return std::nullopt;
}

std::optional<Problem> judgeSwitch(const Inspection& inspection, const Item& item)
{
    const Player& player = *inspection.level().player;
    const Terrain& terrain = inspection.terrain();
    const Vec2 start = terrain.movementWalls().nearestFree(item.position, player.radius);
    std::optional<Outlook> nearest;
    double seconds = 0;
    for (const Outlook& outlook : outlooksTurnedOffBy(item, inspection.level())) {
        inspection.progress.throwIfCancelled();
        const Path way = terrain.navigator(player.radius).approach(start, outlook.place);
        const std::optional<double> walk = lengthUntil(outlook, way, terrain.sightWalls());
        if (!walk)
            continue;
        const double needed = (*walk - item.radius) / player.speed;
        if (needed < *item.offFor)
            return std::nullopt;
        if (!nearest || needed < seconds) {
            nearest = outlook;
            seconds = needed;
        }
    }
    if (!nearest)
        return std::nullopt;

    const double enough = std::ceil(seconds + 2 * nearest->range / player.speed + 1);
    const auto lengthen = [id = item.id, enough](Level& level) {
        if (Item* found = findById(level.items, id))
            found->offFor = enough;
    };
    return Problem{.rule = "switch-too-short",
                   .severity = Severity::Warning,
                   .culprit = item.id,
                   .subject = item.name,
                   .message = localise("{0} runs out after {1:g} s, but the player needs about {2:.1f} s to get to "
                                       "where {3} matters.",
                                       item.name, *item.offFor, seconds, *nearest->owner),
                   .place = item.position,
                   .fix = Fix{localise("Make it last {0:g} s", enough), lengthen}};
}

} // namespace

Problems checkSwitchTooShort(const Inspection& inspection)
{
    const Level& level = inspection.level();
    Problems problems;
    if (!level.player || level.player->speed <= 0)
        return problems;
    for (const Item& item : level.items) {
        if (std::optional<Problem> problem = item.offFor ? judgeSwitch(inspection, item) : std::nullopt)
            problems.push_back(std::move(*problem));
    }
    return problems;
}

} // namespace patrol
