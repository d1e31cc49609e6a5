#include "core/analysis/exposure/exposure_map.h"
#include "core/analysis/tracks/guard_groups.h"
#include "core/analysis/tracks/tracks.h"
#include "core/geometry/angle.h"
#include "core/perception/environment.h"
#include "tests/core/support/analysis_levels.h"

#include <QTest>

using namespace patrol;
using namespace patrol::test;

namespace {

std::size_t groupCount(const Level& level)
{
    return groupGuards(level).size();
}

bool isSensed(const World& world, Threat::Kind kind, Vec2 place)
{
    const Environment& environment = world.stage().environment();
    for (std::size_t guard = 0; guard < world.guardCount(); ++guard) {
        const Sensor sensor = world.guard(guard).sensor;
        if (kind == Threat::Kind::Hearing ? environment.hears(sensor, place, Footsteps::Loud, world.fixtures())
                                          : environment.sees(sensor, place, 0.3, world.fixtures()))
            return true;
    }
    return false;
}

/// The view from there has no outline, so its clearance is judged from sample to sample.
bool anyEyeIsOnAWall(const World& world)
{
    for (std::size_t guard = 0; guard < world.guardCount(); ++guard) {
        if (!world.stage().terrain().sightWalls().fits(world.guard(guard).position, 1e-6))
            return true;
    }
    return false;
}

/// Calls `visit(world, place, isMapped)` for a spread of ticks, and of samples where the player can stand.
template <typename Visitor>
void compareWithTheStep(Seed seed, const Threat& threat, const Visitor& visit)
{
    const auto stage = staged(randomModernHeist(seed));
    const Tick ticks = stage->toTicks(12);
    const CellGrid grid = CellGrid::tiling(stage->level().bounds, 0.25);
    const AnalysisCache cache;
    const Situation locked{.doorsLocked = {true}};
    const ExposureMap map(
        grid,
        measureExposures(*stage, trackGuards(*stage, seed, ticks, cache, {}), ticks, grid, threat, cache, {}, locked),
        ticks);

    World world(stage, seed, PlayerPresence::Absent);
    for (Tick tick = 1; tick <= ticks; ++tick, world.step()) {
        for (auto cell = static_cast<CellIndex>(tick % 397); cell < grid.size(); cell += 397) {
            const Vec2 place = grid.place(cell);
            if (stage->terrain().movementWalls().fits(place, 0.3) &&
                stage->environment().doors().distanceTo(0, place) > 0.3)
                visit(world, place, overlaps(map.at(cell), tick, tick));
        }
    }
}

} // namespace

class ExposureTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void tracksAreTheRunOfTheWholeLevel()
    {
        for (Seed seed = 1; seed <= 10; ++seed) {
            const auto stage = staged(randomModernHeist(seed));
            const Tracks tracks = trackGuards(*stage, seed, 3000, {}, {});
            World world(stage, seed, PlayerPresence::Absent);
            for (Tick tick = 1; tick <= 3000; ++tick) {
                world.step();
                for (std::size_t guard = 0; guard < tracks.size(); ++guard)
                    QVERIFY(distance(tracks[guard]->at(tick).body, world.guard(guard).position) < 1e-6);
            }
        }
    }

    void guardOnALoopKeepsEachPoseOnce()
    {
        Level level = crossing({0, 0, 20, 20}, {1, 1}, {19, 19});
        addSentry(level, {{5, 5}, {9, 5}, {9, 9}, {5, 9}}, RouteMode::Loop);
        const Track track = *trackGuards(*staged(level), 1, 36'000, {}, {}).front();
        QVERIFY(track.poses.size() < 2500);
    }

    void guardsAreGroupedOnlyIfTheyCanAffectEachOther()
    {
        Level level = crossing({0, 0, 20, 20}, {1, 1}, {19, 19});
        for (const double y : {3, 6, 9})
            addSentry(level, {{5, y}, {9, y}});
        QCOMPARE(groupCount(level), 3U);
        level.routes[0].points[0].meet = level.routes[2].points[1].meet = "chat";
        QCOMPARE(groupCount(level), 2U);
        addBlinker(level, {12, 12}, 1, 1, 1);
        QCOMPARE(groupCount(level), 3U);
        level.behaviours.back().states[1].alarm = 50;
        QCOMPARE(groupCount(level), 1U);
    }

    void earshotIsNeverMissed()
    {
        int heard = 0;
        int mapped = 0;
        int missed = 0;
        for (Seed seed = 1; seed <= 8; ++seed) {
            compareWithTheStep(seed, {Threat::Kind::Hearing}, [&](const World& world, Vec2 place, bool isMapped) {
                const bool isHeard = isSensed(world, Threat::Kind::Hearing, place);
                heard += isHeard ? 1 : 0;
                mapped += isMapped ? 1 : 0;
                missed += isHeard && !isMapped ? 1 : 0;
            });
        }
        QCOMPARE(missed, 0);
        QVERIFY(heard > 3000 && mapped < heard * 1.005);
    }

    void bodyInViewIsNeverMissed()
    {
        int seen = 0;
        int mapped = 0;
        int missed = 0;
        for (Seed seed = 1; seed <= 8; ++seed) {
            compareWithTheStep(seed, {Threat::Kind::SightOrTouch, 0.3},
                               [&](const World& world, Vec2 place, bool isMapped) {
                                   const bool isSeen = isSensed(world, Threat::Kind::Sight, place);
                                   seen += isSeen ? 1 : 0;
                                   mapped += isMapped ? 1 : 0;
                                   missed += isSeen && !isMapped ? 1 : 0;
                               });
        }
        QCOMPARE(missed, 0);
        QVERIFY(seen > 3000 && mapped < seen * 1.15);
    }

    void clearanceCoversEveryPlaceWithinAStep()
    {
        constexpr double clearance = 0.5;
        int safe = 0;
        int missed = 0;
        for (Seed seed = 1; seed <= 6; ++seed) {
            compareWithTheStep(
                seed, {Threat::Kind::SightOrTouch, 0.3, clearance}, [&](const World& world, Vec2 place, bool isMapped) {
                    if (isMapped || anyEyeIsOnAWall(world))
                        return;
                    ++safe;
                    for (double angle = 0; angle < 360; angle += 45) {
                        const Vec2 aside = place + directionOf(angle) * clearance * 0.99;
                        const Stage& stage = world.stage();
                        if (stage.level().bounds.contains(aside) &&
                            stage.terrain().movementWalls().passes(place, aside, 0.3) &&
                            stage.environment().doors().passes(place, aside, 0.3, world.fixtures().doorOpen))
                            missed += isSensed(world, Threat::Kind::Sight, aside) ? 1 : 0;
                    }
                });
        }
        QCOMPARE(missed, 0);
        QVERIFY(safe > 10'000);
    }
};

QTEST_APPLESS_MAIN(ExposureTest)
#include "exposure_test.moc"
