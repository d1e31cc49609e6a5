#include "core/report/data/outline_recorder.h"

#include "core/geometry/angle.h"
#include "core/report/data/scenery_data.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace patrol {

namespace {

constexpr double sightChordDegrees = 5;
constexpr double hearingChordDegrees = 10;
constexpr double nearChordDegrees = 15;

template <typename Flags>
std::string flagsText(const Flags& flags)
{
    std::string text;
    for (std::size_t index = 0; index < std::min(flags.size(), mostFeaturesReported); ++index)
        text += flags[index] ? '1' : '0';
    return text;
}

/// A letter for each item: available, waiting for something, taken for good, or a timed switch that is running.
std::string itemsText(const World& world)
{
    std::string text;
    for (std::size_t index = 0; index < std::min(world.stage().level().items.size(), mostFeaturesReported); ++index) {
        const ItemView item = world.item(index);
        text += item.available ? 'a' : item.ticksLeft > 0 ? 'r' : item.taken ? 't' : 'w';
    }
    return text;
}

} // namespace

OutlineRecorder::OutlineRecorder(const Stage& stage, const PageSpace& space)
    : m_environment(stage.environment()), m_space(space)
{
    m_lighting.bounds = stage.level().bounds;
    m_lighting.lights = stage.level().lights;
    m_lighting.zones = stage.level().zones;
    for (Zone& zone : m_lighting.zones)
        zone.hidden = false;
}

void OutlineRecorder::adopt(const Fixtures& fixtures)
{
    m_fixtures = fixtures;
    m_darkness.emplace(m_lighting, m_environment, fixtures, m_lighting.bounds);
    const std::vector<bool> doors(fixtures.doorOpen.begin(), fixtures.doorOpen.end());
    m_fixturesNumber =
        m_fixturesNumbers.try_emplace({doors, fixtures.lightOn}, std::ssize(m_fixturesNumbers)).first->second;
}

std::int64_t OutlineRecorder::enterScene(const World& world)
{
    if (!m_darkness || world.fixtures() != m_fixtures)
        adopt(world.fixtures());
    const std::string items = itemsText(world);
    const auto [scene, isNew] = m_sceneNumbers.try_emplace({m_fixturesNumber, items}, std::ssize(m_scenes));
    if (isNew) {
        Series lit;
        for (std::size_t light = 0; light < std::min(m_lighting.lights.size(), mostFeaturesReported); ++light)
            lit.add(keep(m_space.shape({m_environment.litRegion(light, m_fixtures)})));
        const std::string doors = flagsText(m_fixtures.doorOpen);
        const std::string lights = flagsText(m_fixtures.lightOn);
        m_bytes += doors.size() + lights.size() + items.size() + lit.text().size();
        m_scenes.emplace_back(Json::Object{{"doors", doors},
                                           {"lights", lights},
                                           {"items", items},
                                           {"lit", lit.text()},
                                           {"dark", keep(m_space.shape(m_darkness->region()))}});
    }
    return scene->second;
}

template <typename Trace>
OutlineRecorder::ShapeNumber OutlineRecorder::traceOnce(Sense sense, const ViewCone& cone, double variant,
                                                        const Trace& trace)
{
    if (cone.range <= 0)
        return 0;
    const auto bitsOf = [](double value) { return std::bit_cast<std::int64_t>(value); };
    const PagePoint eye = m_space.rounded(cone.eye);
    const std::int64_t heading = cone.angle < 360 ? std::llround(10 * angleOf(cone.facing)) : 0;
    const SenseKey key{eye.x,
                       eye.y,
                       heading,
                       bitsOf(cone.range),
                       bitsOf(cone.angle),
                       bitsOf(variant),
                       m_fixturesNumber,
                       static_cast<std::int64_t>(sense)};
    const auto [traced, isNew] = m_traced.try_emplace(key);
    if (isNew) {
        // Moved onto the rounded eye, or rounding would make every circle a little different.
        Outlines outlines = trace();
        const Vec2 shift =
            (Vec2{static_cast<double>(eye.x), static_cast<double>(eye.y)} - m_space.exact(cone.eye)) / m_space.scale();
        for (std::vector<Vec2>& outline : outlines) {
            for (Vec2& corner : outline)
                corner += shift;
        }
        traced->second = keep(m_space.shape(outlines, eye));
    }
    return traced->second;
}

OutlineRecorder::ShapeNumber OutlineRecorder::sight(const Sensor& sensor)
{
    return traceOnce(Sense::Sight, sensor.cone, sensor.darkRange, [&] {
        return m_darkness->seenPart(m_environment.visibleRegion(sensor.cone, m_fixtures, sightChordDegrees), sensor);
    });
}

OutlineRecorder::ShapeNumber OutlineRecorder::nearSight(const Sensor& sensor)
{
    return traceOnce(Sense::NearSight, {.eye = sensor.cone.eye, .range = sensor.nearRange}, 0,
                     [&] { return Outlines{m_environment.nearRegion(sensor, m_fixtures, nearChordDegrees)}; });
}

OutlineRecorder::ShapeNumber OutlineRecorder::hearing(const Sensor& sensor)
{
    const bool goesAround = sensor.hearingWalls == HearingWalls::Around;
    return traceOnce(Sense::Hearing, {.eye = sensor.cone.eye, .range = sensor.hearingRange}, goesAround ? 1 : 0, [&] {
        if (goesAround)
            return m_environment.audibleRegion(sensor, m_fixtures, hearingChordDegrees);
        Outlines circle(1);
        for (int chord = 0; chord * hearingChordDegrees < 360; ++chord)
            circle.front().push_back(sensor.cone.eye + directionOf(chord * hearingChordDegrees) * sensor.hearingRange);
        return circle;
    });
}

OutlineRecorder::ShapeNumber OutlineRecorder::keep(std::string shape)
{
    const auto [kept, isNew] = m_shapes.try_emplace(std::move(shape), std::ssize(m_shapes));
    if (isNew)
        m_bytes += kept->first.size();
    return kept->second;
}

Json OutlineRecorder::takeShapes()
{
    Json::Array shapes(m_shapes.size());
    for (const auto& [shape, number] : m_shapes)
        shapes[static_cast<std::size_t>(number)] = shape;
    return shapes;
}

} // namespace patrol
