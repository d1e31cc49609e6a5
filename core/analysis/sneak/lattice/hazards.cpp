#include "core/analysis/sneak/lattice/hazards.h"

#include "core/geometry/angle.h"

#include <algorithm>
#include <numeric>

namespace patrol {

namespace {

/// Most places are well outside the cone, which is far quicker to see than the rule is to ask.
bool mayBeInView(const Sensor& sensor, Vec2 place, double playerRadius)
{
    const ViewCone& cone = sensor.cone;
    const Vec2 offset = place - cone.eye;
    if (lengthSquared(offset) <= sensor.nearRange * sensor.nearRange)
        return true;
    if (lengthSquared(offset) > cone.range * cone.range)
        return false;
    if (cone.angle > 120)
        return true;
    // Up to 60 degrees, an angle's tangent is below this.
    const double half = toRadians(cone.angle / 2);
    const double slope = half * (1 + 0.6 * half * half) + 1e-6;
    return std::abs(cross(cone.facing, offset)) <=
           slope * dot(cone.facing, offset) + (sensor.body ? 2.1 * playerRadius : 0);
}

} // namespace

Hazards::Hazards(const Stage& stage, const Lattice& lattice, const Doorways& doorways, Tracks tracks, Tick lastTick,
                 double clearance, const Situation& situation, const AnalysisCache& cache, const Progress& progress)
    : m_stage(&stage), m_lattice(&lattice), m_motion(*stage.level().player, stage.level().tickRate),
      m_playerRadius(stage.level().player->radius), m_clearance(clearance), m_lastTick(lastTick),
      m_tracks(std::move(tracks)), m_situation(situation), m_doors(stage, m_tracks, lastTick),
      m_fixtures(stage.environment().fixturesAtRest()), m_guards(m_tracks.size())
{
    std::iota(m_guards.begin(), m_guards.end(), 0);
    for (std::size_t light = 0; light < m_fixtures.lightOn.size(); ++light)
        m_fixtures.lightOn[light] = !isMarked(situation.lightsOff, light);
    for (const Door& door : stage.level().doors)
        m_doorAreas.push_back(Rect::around(door.points).grown(openingReachOf(m_doorAreas.size())));
    findNoisyNodes();
    findLockedDoors(doorways);

    // With this much at both ends of a diagonal move, its middle has the clearance too.
    const CellGrid& grid = lattice.grid();
    const double atNodes =
        clearance > 0 ? length({clearance, std::min(clearance, grid.cell / std::numbers::sqrt2)}) : 0;
    // A tick in which the player slows to a creep is still loud.
    const double beforeEarshot = std::max(atNodes, std::min(m_motion.stride, grid.cell));
    // A door shuts a tick after the player has left it.
    const double doorMargin = stage.level().doors.empty() ? 0 : std::max(atNodes, m_motion.stride);

    const auto recordOf = [&](const Threat& threat, const Progress& part) {
        return Record{
            {grid, measureExposures(stage, m_tracks, lastTick, grid, threat, cache, part, situation), lastTick},
            std::vector<Slice>(lattice.size())};
    };
    m_records = {recordOf({Threat::Kind::SightOrTouch, m_playerRadius, atNodes, doorMargin}, progress.part(0, 0.7)),
                 recordOf({Threat::Kind::Hearing, m_playerRadius, beforeEarshot, doorMargin}, progress.part(0.7, 1))};
}

void Hazards::findNoisyNodes()
{
    const Environment& environment = m_stage->environment();
    std::vector<Vec2> offsets{{}};
    for (double angle = 0; m_clearance > 0 && angle < 360; angle += 45)
        offsets.push_back(directionOf(angle) * m_clearance);
    for (const Zone& zone : m_stage->level().zones) {
        if (zone.kind != ZoneKind::Noisy)
            continue;
        m_noisy.resize(m_lattice->size());
        const Rect area = Rect::around(zone.points).grown(m_clearance + m_lattice->grid().cell);
        for (CellIndex node = 0; node < m_lattice->size(); ++node) {
            const Vec2 place = m_lattice->place(node);
            if (area.contains(place) &&
                std::ranges::any_of(offsets, [&](Vec2 offset) { return environment.inNoisyZone(place + offset); }))
                m_noisy[node] = true;
        }
    }
}

void Hazards::findLockedDoors(const Doorways& doorways)
{
    const std::vector<Door>& doors = m_stage->level().doors;
    for (std::uint32_t door = 0; door < doors.size(); ++door) {
        if (!isMarked(m_situation.doorsLocked, door))
            continue;
        LockedDoor locked{door, Rect::around(doors[door].points).grown(m_playerRadius + 2 * m_motion.stride),
                          doorways[door]};
        std::int32_t shuts = 1;
        for (const Interval open : m_doors.openTicks(door)) {
            if (open.first > shuts)
                locked.shut.push_back({shuts, open.first - 1});
            shuts = open.last + 1;
        }
        if (shuts <= m_lastTick)
            locked.shut.push_back({shuts, static_cast<std::int32_t>(m_lastTick)});
        m_lockedDoors.push_back(std::move(locked));
    }
}

Hazards Hazards::without(std::span<const GuardIndex> guards) const
{
    Hazards fewer = *this;
    fewer.m_noisesHeard.clear();
    std::erase_if(fewer.m_guards, [&](GuardIndex guard) { return std::ranges::find(guards, guard) != guards.end(); });
    const auto nothing = std::make_shared<const Exposure>();
    for (Record& record : fewer.m_records) {
        Exposures exposures = record.map.exposures();
        for (const GuardIndex guard : guards)
            exposures[guard] = nothing;
        record = {{m_lattice->grid(), std::move(exposures), m_lastTick}, std::vector<Slice>(m_lattice->size())};
    }
    return fewer;
}

void Hazards::merge(Hazard hazard, CellIndex node)
{
    Record& kept = m_records[static_cast<std::size_t>(hazard)];
    if (m_lattice->isOffGrid(node))
        mergeOffGrid(hazard, m_lattice->place(node));
    else
        kept.map.merge(node, m_merged);
    for (const LockedDoor& locked : m_lockedDoors) {
        if (hazard == Hazard::Presence && std::ranges::binary_search(locked.doorway, node))
            uniteIntervals(m_merged, locked.shut, m_lastTick);
    }
    const auto begin = static_cast<std::uint32_t>(kept.intervals.size());
    kept.intervals.insert(kept.intervals.end(), m_merged.begin(), m_merged.end());
    kept.slices[node] = {begin, static_cast<std::uint32_t>(kept.intervals.size())};
}

bool Hazards::anyBetween(Hazard hazard, CellIndex node, Tick first, Tick last)
{
    return overlaps(at(hazard, node), first, last);
}

/// The place itself is tested, and its clearance is that of the nearest sample.
void Hazards::mergeOffGrid(Hazard hazard, Vec2 place)
{
    m_merged.clear();
    if (const auto sample = m_clearance > 0 ? m_lattice->nearestSampleInReach(place) : std::nullopt)
        map(hazard).merge(*sample, m_merged);
    for (const GuardIndex guard : m_guards) {
        if (!m_tracks[guard]->area.grown(reachOf(guard)).contains(place))
            continue;
        const auto threatensPlace = [&](const Pose& pose, Fixtures& fixtures) {
            if (!mayThreaten(hazard, guard, pose, place))
                return false;
            openDoorsNear(place, fixtures);
            return threatens(hazard, guard, pose, place, fixtures);
        };
        uniteIntervals(m_merged, m_doors.intervalsWhen(*m_tracks[guard], m_lastTick, m_fixtures, threatensPlace),
                       m_lastTick);
    }
}

double Hazards::reachOf(GuardIndex guard) const
{
    const Track& track = *m_tracks[guard];
    return std::max(track.range, track.radius + m_playerRadius + track.longestStep);
}

/// The last tick, in which the player was up to a stride away, decides.
double Hazards::openingReachOf(std::size_t door) const
{
    return isMarked(m_situation.doorsLocked, door)
               ? 0.99 * m_playerRadius
               : std::max(m_stage->level().doors[door].reach, 1.05 * m_playerRadius) + m_motion.stride;
}

void Hazards::openDoorsNear(Vec2 player, Fixtures& fixtures) const
{
    for (std::size_t door = 0; door < m_doorAreas.size(); ++door) {
        if (m_doorAreas[door].contains(player) &&
            m_stage->environment().doors().distanceTo(door, player) < openingReachOf(door))
            fixtures.doorOpen[door] = true;
    }
}

const Fixtures& Hazards::fixturesAt(Tick tick, Vec2 player) const
{
    if (!m_fixtures.doorOpen.empty()) {
        m_doors.apply(tick, m_fixtures);
        openDoorsNear(player, m_fixtures);
    }
    return m_fixtures;
}

bool Hazards::threatens(Hazard hazard, GuardIndex guard, Tick tick, Vec2 place) const
{
    const Pose& pose = m_tracks[guard]->at(tick);
    return mayThreaten(hazard, guard, pose, place) && threatens(hazard, guard, pose, place, fixturesAt(tick, place));
}

/// With no regard to walls, doors and light, which makes it far quicker.
bool Hazards::mayThreaten(Hazard hazard, GuardIndex guard, const Pose& pose, Vec2 place) const
{
    const Sensor& sensor = pose.sensor;
    if (hazard == Hazard::Noise)
        return withinEarshot(sensor.cone.eye, sensor.hearingRange, place);
    return bodiesOverlap(pose.body, place, m_tracks[guard]->radius + m_playerRadius) ||
           mayBeInView(sensor, place, m_playerRadius);
}

bool Hazards::threatens(Hazard hazard, GuardIndex guard, const Pose& pose, Vec2 place, const Fixtures& fixtures) const
{
    if (hazard == Hazard::Presence && bodiesOverlap(pose.body, place, m_tracks[guard]->radius + m_playerRadius))
        return true;
    if (isMarked(m_situation.guardsOff, guard))
        return false;
    const Sensor& sensor = pose.sensor;
    if (hazard == Hazard::Noise)
        return m_stage->environment().hears(sensor, place, Footsteps::Loud, fixtures);
    return m_stage->environment().sees(sensor, place, m_playerRadius, fixtures);
}

bool Hazards::givesAwayBetween(Tick first, Tick last, Vec2 from, Vec2 to) const
{
    const bool loud = m_motion.isLoud(from, to) || (from != to && m_stage->environment().inNoisyZone(to));
    first = std::max<Tick>(1, first);
    last = std::min(last, m_lastTick);
    for (const GuardIndex guard : m_guards) {
        const Track& track = *m_tracks[guard];
        const double reach = reachOf(guard);
        if (first == last ? distanceSquared(track.at(first).sensor.cone.eye, to) > reach * reach
                          : !track.area.grown(reach).contains(to))
            continue;
        const Pose* tested = nullptr;
        for (Tick moment = first; moment <= last; ++moment) {
            const Pose& pose = track.at(moment);
            if (std::exchange(tested, &pose) == &pose && m_fixtures.doorOpen.empty())
                continue;
            // Out of reach, it needs some ticks to come back into it.
            if (const double tooFar = distance(pose.sensor.cone.eye, to) - reach; tooFar > 0)
                moment += static_cast<Tick>(std::min(tooFar / track.longestStep, static_cast<double>(last)));
            else if (threatens(Hazard::Presence, guard, moment, to) ||
                     (loud && threatens(Hazard::Noise, guard, moment, to)))
                return true;
        }
    }
    return false;
}

bool Hazards::shutsOut(Tick tick, Vec2 from, Vec2 to, Tick margin) const
{
    return std::ranges::any_of(m_lockedDoors, [&](const LockedDoor& locked) {
        return locked.area.contains(to) && overlaps(locked.shut, tick - margin, tick + margin) &&
               isStoppedByDoor(*m_stage, locked.door, {from, to});
    });
}

std::span<const Interval> Hazards::whenNoiseIsHeard(std::uint32_t item)
{
    const auto [entry, isNew] = m_noisesHeard.try_emplace(item);
    if (!isNew)
        return entry->second;
    const Item& source = m_stage->level().items[item];
    const Vec2 place = source.noise->at.value_or(source.position);
    const auto hears = [&](const Pose& pose, Fixtures& fixtures) {
        openDoorsNear(source.position, fixtures);
        return m_stage->environment().hearsNoise(pose.sensor, place, source.noise->range, fixtures);
    };
    for (const GuardIndex guard : m_guards) {
        if (!isMarked(m_situation.guardsOff, guard) && m_tracks[guard]->area.grown(source.noise->range).contains(place))
            uniteIntervals(entry->second, m_doors.intervalsWhen(*m_tracks[guard], m_lastTick, m_fixtures, hears),
                           m_lastTick);
    }
    return entry->second;
}

} // namespace patrol
