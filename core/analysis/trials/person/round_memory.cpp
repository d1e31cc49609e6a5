#include "core/analysis/trials/person/round_memory.h"

#include "core/geometry/angle.h"

namespace patrol {

namespace {

double degreesBetween(Vec2 from, Vec2 to)
{
    return from == to ? 0 : angleOf({dot(from, to), cross(from, to)});
}

Vec2 shortOfWalls(const Terrain& terrain, Vec2 from, Vec2 to)
{
    for (const WallIndex* walls : {&terrain.movementWalls(), &terrain.sightWalls()}) {
        if (const auto hit = from == to ? std::nullopt : walls->raycast(from, to))
            to = lerp(from, hit->point, 0.8);
    }
    return to;
}

} // namespace

RoundMemory::RoundMemory(const Footprints& footprints, Glance first, double glancesPerSecond)
    : m_footprints(&footprints), m_first(first),
      m_second(std::max(1, static_cast<Glance>(std::lround(glancesPerSecond))))
{
}

void RoundMemory::use(const Footprints& footprints)
{
    m_footprints = &footprints;
    for (Sighting& sighting : m_sightings)
        sighting.footprint.reset();
    m_guesses.clear();
    m_groundAdded = 0;
}

void RoundMemory::add(const std::optional<GuardPose>& pose)
{
    Sighting sighting{.pose = pose};
    if (pose && !m_sightings.empty() && before(0).pose) {
        const Sighting& last = before(0);
        sighting.step = pose->cone.eye - last.pose->cone.eye;
        sighting.turn = degreesBetween(last.pose->cone.facing, pose->cone.facing);
        if (pose == last.pose)
            sighting.footprint = last.footprint;
        m_longestStep = std::max(m_longestStep, length(sighting.step));
        m_widestTurn = std::max(m_widestTurn, std::abs(sighting.turn));
    }
    m_sightings.push_back(std::move(sighting));
    m_guesses.clear();
    if (!pose)
        return;

    if (m_lap > 0 && !before(m_lap).pose)
        return; // A part of its round that was out of view last time.
    // A lap is no whole number of glances, and a wait may last longer than it did.
    for (const Glance lap : {m_lap, m_lap + 1, m_lap - 1}) {
        if (m_lap > 0 && fitsLap(lap)) {
            m_lap = lap;
            return;
        }
    }
    constexpr std::size_t glancesPerSearch = 3;
    if (m_lap > 0 || m_sightings.size() % glancesPerSearch == 0)
        m_lap = findLap();
}

bool RoundMemory::fitsLap(Glance lap) const
{
    if (lap < 1 || lap >= watchedFor() || !before(lap).pose)
        return false;
    const ViewCone& now = before(0).pose->cone;
    const ViewCone& then = before(lap).pose->cone;
    return distance(now.eye, then.eye) <= m_longestStep &&
           std::abs(degreesBetween(now.facing, then.facing)) <= m_widestTurn;
}

/// Standing tells nothing of when it will move, so only a step or a turn is matched.
Glance RoundMemory::findLap() const
{
    constexpr double alike = 0.6; // Just over half, so that one glance of the last lap is always near enough.
    const Sighting& now = before(0);
    const double squaredStep = lengthSquared(now.step);
    if (squaredStep == 0 && now.turn == 0)
        return 0;
    const double near = alike * alike * squaredStep + 1e-9;
    for (Glance lap = std::max(2, m_second); lap < watchedFor(); ++lap) {
        const Sighting& then = before(lap);
        if (!then.pose || distanceSquared(now.pose->cone.eye, then.pose->cone.eye) > near ||
            distanceSquared(now.step, then.step) > near)
            continue;
        if (squaredStep > 0 ||
            (now.turn * then.turn > 0 &&
             std::abs(degreesBetween(now.pose->cone.facing, then.pose->cone.facing)) <= alike * std::abs(now.turn)))
            return lap;
    }
    return 0;
}

bool RoundMemory::isOnKnownRound() const
{
    return m_lap > 0 && before(m_lap).pose.has_value();
}

bool RoundMemory::hasGaps() const
{
    return std::any_of(m_sightings.end() - m_lap, m_sightings.end(),
                       [](const Sighting& sighting) { return !sighting.pose; });
}

const Footprint* RoundMemory::footprintOf(Sighting& sighting) const
{
    if (sighting.pose && !sighting.footprint)
        sighting.footprint = m_footprints->of(*sighting.pose);
    return sighting.footprint.get();
}

const Footprint* RoundMemory::expectedAt(Glance glance)
{
    Glance index = std::max(0, glance - m_first);
    const Glance ahead = index - (watchedFor() - 1);
    if (ahead <= 0)
        return footprintOf(m_sightings[static_cast<std::size_t>(index)]);
    if (m_lap > 0) {
        for (index -= (ahead + m_lap - 1) / m_lap * m_lap; index >= 0; index -= m_lap) {
            if (const Footprint* footprint = footprintOf(m_sightings[static_cast<std::size_t>(index)]))
                return footprint;
        }
    }
    return pose() && !isOnKnownRound() ? extrapolated(ahead) : nullptr;
}

/// One who stands is expected to stay. One who moves goes on so for two seconds, and after that could be anywhere.
const Footprint* RoundMemory::extrapolated(Glance ahead)
{
    Sighting& now = m_sightings.back();
    if (now.step == Vec2{} && now.turn == 0)
        return footprintOf(now);
    if (ahead > 2 * m_second)
        return nullptr;
    constexpr Glance glancesPerGuess = 3;
    constexpr double widestGuessedTurn = 90;
    const Glance guess = (ahead - 1) / glancesPerGuess;
    while (std::ssize(m_guesses) <= guess) {
        const auto glances = static_cast<double>((std::ssize(m_guesses) + 1) * glancesPerGuess - 1);
        GuardPose guessed = *now.pose;
        guessed.cone.eye =
            shortOfWalls(m_footprints->terrain(), guessed.cone.eye, guessed.cone.eye + now.step * glances);
        if (now.step == Vec2{})
            guessed.cone.facing =
                rotated(guessed.cone.facing,
                        directionOf(std::clamp(now.turn * glances, -widestGuessedTurn, widestGuessedTurn)));
        m_guesses.push_back({.pose = guessed});
    }
    return footprintOf(m_guesses[static_cast<std::size_t>(guess)]);
}

void RoundMemory::addNewGround(CellSet& watched)
{
    for (; m_groundAdded < m_sightings.size(); ++m_groundAdded) {
        if (const Footprint* footprint = footprintOf(m_sightings[m_groundAdded]))
            watched |= footprint->seen[1];
    }
}

} // namespace patrol
