#pragma once

#include "core/perception/hearing.h"
#include "core/perception/sensor.h"
#include "core/perception/sound_paths.h"
#include "core/terrain/solid_index.h"

namespace patrol {

/// The part of the environment that changes in a run, in the order of the level's doors and lights.
struct Fixtures {
    OpenDoors doorOpen;
    std::vector<bool> lightOn;

    bool operator==(const Fixtures&) const = default;
};

/// A level's walls, doors, zones and lights, with the one rule for what is sensed among them. Immutable, so
/// thread-safe. The level and the terrain must outlive it.
class Environment {
public:
    Environment(const Level& level, const Terrain& terrain);

    /// Every door shut and every light on.
    Fixtures fixturesAtRest() const;
    /// Whether only walls matter: there is no door, and no zone that affects a run.
    bool isPlain() const { return m_doors.empty() && !m_darkZones && !m_coverZones && !m_noisyZones; }
    const DoorIndex& doors() const { return m_doors; }

    /// Whether a player of this radius would be seen at the place.
    bool sees(const Sensor& sensor, Vec2 place, double radius, const Fixtures& fixtures) const;
    bool hears(const Sensor& sensor, Vec2 place, Footsteps footsteps, const Fixtures& fixtures) const;
    /// A noise carries by its own range, to anyone who can hear at all.
    bool hearsNoise(const Sensor& sensor, Vec2 place, double range, const Fixtures& fixtures) const;

    bool inDarkZone(Vec2 place) const { return m_darkZones && m_darkZones->contains(place); }
    bool inCover(Vec2 place) const { return m_coverZones && m_coverZones->contains(place); }
    bool inNoisyZone(Vec2 place) const { return m_noisyZones && m_noisyZones->contains(place); }
    /// Whether the light is on and falls on the place.
    bool lights(std::size_t light, Vec2 place, const Fixtures& fixtures) const;
    /// In a dark zone, where no light falls.
    bool inDark(Vec2 place, const Fixtures& fixtures) const;

    /// Where a disc's step leads, sliding along walls, shut doors and the bounds.
    Vec2 slide(Vec2 from, Vec2 step, double radius, const Fixtures& fixtures) const;
    /// Where something thrown at `target` lands: there, or just short of the first wall or shut door that blocks both.
    Vec2 landingPlace(Vec2 from, Vec2 target, const Fixtures& fixtures) const;

    // Outlines for drawing, cut by walls and shut doors. Zones are left to the caller.
    std::vector<Vec2> visibleRegion(const ViewCone& cone, const Fixtures& fixtures, double degreesPerChord = 4) const;
    std::vector<Vec2> nearRegion(const Sensor& sensor, const Fixtures& fixtures, double degreesPerChord = 4) const;
    /// Where hearing that goes round walls reaches. It may have holes.
    std::vector<std::vector<Vec2>> audibleRegion(const Sensor& sensor, const Fixtures& fixtures,
                                                 double degreesPerChord = 4) const;
    /// Empty while the light is off.
    std::vector<Vec2> litRegion(std::size_t light, const Fixtures& fixtures, double degreesPerChord = 4) const;

private:
    bool inView(const ViewCone& cone, Vec2 place, const Fixtures& fixtures) const;
    bool carries(Vec2 sound, const Sensor& sensor, double range, const Fixtures& fixtures) const;
    std::vector<Segment> shutEdgesNear(Vec2 place, double range, Blocks blocked, const Fixtures& fixtures) const;

    const Level& m_level;
    const Terrain& m_terrain;
    DoorIndex m_doors;
    SoundPaths m_soundPaths;
    std::optional<SolidIndex> m_darkZones;
    std::optional<SolidIndex> m_coverZones;
    std::optional<SolidIndex> m_noisyZones;
};

} // namespace patrol
