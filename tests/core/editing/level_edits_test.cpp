#include "core/base/limits.h"
#include "core/base/random.h"
#include "core/editing/entity_edits.h"
#include "core/editing/fragment.h"
#include "core/editing/geometry/point_edits.h"
#include "core/editing/geometry/transform_edits.h"
#include "core/editing/level_patch.h"
#include "core/editing/shapes.h"
#include "core/formats/level/level_file.h"
#include "core/model/lookup.h"
#include "tests/core/editing/clipboard.h"
#include "tests/core/simulation/scenes.h"
#include "tests/core/support/paths.h"

#include <QTest>

#include <array>
#include <functional>

using namespace patrol;
using namespace patrol::test;

namespace {

Level referringLevel()
{
    return sceneLevel(R"("player": {"position": [0, 9], "route": "beat"},
        "routes": [{"name": "beat", "mode": "pingpong",
                    "points": [[0, 0], {"at": [1, 0], "wait": 2, "look": 0}, [2, 0], [3, 0]]}],
        "behaviours": [{"name": "owl"}],
        "guards": [{"name": "Ann", "route": "beat", "start": 2, "behaviour": "owl"},
                   {"name": "Bob", "route": "beat", "position": [5, 5]}],
        "vehicles": [{"name": "cat", "position": [1, 1],
                      "steering": [{"type": "seek", "target": "Ann"}, {"type": "followPath", "route": "beat"}]}])");
}

QString whyInvalid(const Level& level)
{
    const auto fault = validateLevel(level);
    return fault ? QString::fromStdString(fault->text()) : QString();
}

Vec2 firstGuardsStart(const Level& level)
{
    return startOf(level.guards.at(0), findByName(level.routes, level.guards[0].route));
}

/// Any edit, on anything, whether or not it applies.
void editAtRandom(Level& level, Random& random)
{
    const auto below = [&](std::size_t count) {
        return static_cast<std::size_t>(random.integer(0, static_cast<int>(count) - 1));
    };
    const auto anywhere = [&] { return Vec2{random.integer(-4, 4) * 5.0, random.integer(-4, 4) * 5.0}; };
    std::vector<EntityId> ids{noEntity};
    forEachEntity(level, [&](const Entity& entity) { ids.push_back(entity.id); });
    const PointRef point{ids[below(ids.size())], below(4)};
    const EntityId id = point.shape;
    const Selection two = pruned(Selection::of(std::vector{id, ids[below(ids.size())]}), level);
    const std::vector<Vec2> places{anywhere(), anywhere(), anywhere()};
    const bool heads = below(2) == 0;
    const Route* route = findById(level.routes, id);
    const auto joinAny = [&] {
        const auto other = std::ranges::find_if(
            ids, [&](EntityId candidate) { return canJoin(level, Selection::of(std::vector{id, candidate})); });
        joinShapes(level, other == ids.end() ? two : Selection::of(std::vector{id, *other}));
    };

    const std::vector<std::function<void()>> edits{
        [&] { addPatrolRoute(level, places, static_cast<RouteMode>(below(4)), "sentry"); },
        [&] { addGuardToRoute(level, route ? route->name : "", "classic"); },
        [&] { addStandingGuard(level, places[0], 90, "camera"); },
        [&] { addWall(level, places, heads, Blocks::Both); },
        [&] { addZone(level, places, static_cast<ZoneKind>(below(5))); },
        [&] { heads ? addItem(level, places[0]) : addLight(level, places[0]); },
        [&] { addDoor(level, places[0], places[1]); },
        [&] { addVehicle(level, places[0], tidied(places[1] * (heads ? 1 : limits::coordinate))); },
        [&] { heads ? placePlayer(level, places[0]) : placeGoal(level, places[0]); },
        [&] { ownBehaviour(level, heads ? "sentry" : "classic")->sight.range += 1; },
        [&] { removeEntities(level, two.entities); },
        [&] { renameEntity(level, id, std::array{"", "player", "classic", "Patrol1", "a", "b"}.at(below(6))); },
        [&] { insertPoint(level, point, places[0]); },
        [&] { removePoints(level, {point, {id, below(4)}}); },
        [&] { extendShape(level, id, heads ? ShapeEnd::First : ShapeEnd::Last, places); },
        [&] { reverseShape(level, id); },
        [&] { setClosed(level, id, heads); },
        [&] { setStart(level, point); },
        [&] { splitShape(level, point); },
        [&] { removeSegment(level, point); },
        joinAny,
        [&] { transformSelection(level, two, Transform::rotation(places[0], 30)); },
        [&] { transformSelection(level, two, Transform::scaling(places[0], heads ? 1e9 : -1, places[1].x)); },
        [&] { mergeFragment(level, throughClipboard(level, two)); },
        [&] { mergeFragment(level, throughClipboard(referringLevel(), Selection::of(EntityId(1 + below(6))))); },
        [&] { std::ranges::reverse(level.guards); },
    };
    edits[below(edits.size())]();
}

} // namespace

class LevelEditsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theFirstWallSlowsAPlayerOfTheOpenFieldsSpeed()
    {
        Level level;
        placePlayer(level, {});
        Level chosen = level;
        chosen.player->speed = 20;
        for (Level* one : {&level, &chosen})
            addWall(*one, {{1, 0}, {1, 1}}, false, Blocks::Both);
        QCOMPARE(level.player->speed, 5.0);
        QCOMPARE(chosen.player->speed, 20.0);
    }

    void aGuardKeepsItsStartingWaypoint()
    {
        Level level = referringLevel();
        const EntityId beat = level.routes[0].id;
        const std::vector<std::function<void()>> edits{
            [&] { insertPoint(level, {beat, 1}, {0.5, 0}); },
            [&] { extendShape(level, beat, ShapeEnd::First, {{-1, 0}, {-2, 0}}); },
            [&] { removePoints(level, {{beat, 0}}); },
            [&] { reverseShape(level, beat); },
            [&] { setClosed(level, beat, true); },
            [&] { splitShape(level, {beat, 4}); },
            [&] { splitShape(level, {beat, 1}); },
            [&] { joinShapes(level, Selection::of(std::vector{beat, assignIds(level)})); },
        };
        for (const auto& edit : edits) {
            const Level before = level;
            edit();
            QVERIFY(level != before);
            COMPARE_PLACE(firstGuardsStart(level), Vec2{2, 0}, 0);
        }
    }

    void aShapeWithTooFewPointsThinsAndThenGoes()
    {
        Level level = sceneLevel(R"("walls": [{"points": [[0, 0], [1, 0], [1, 1]]}])");
        const PointRef first{level.walls[0].id, 0};
        removePoints(level, {first});
        QVERIFY(!level.walls.at(0).closed);
        removePoints(level, {first});
        QVERIFY(level.walls.empty());
    }

    void renamingUpdatesEveryReference()
    {
        Level level = referringLevel();
        renameEntity(level, level.routes[0].id, "lap");
        renameEntity(level, level.guards[0].id, "Anna");
        renameEntity(level, level.behaviours[0].id, "hawk");
        QCOMPARE(level.player->route, "lap");
        QCOMPARE(level.guards[1].route, "lap");
        QCOMPARE(level.guards[0].behaviour, "hawk");
        QCOMPARE(level.vehicles[0].steering[1].route, "lap");
        QVERIFY(level.vehicles[0].steering[0].target == Target("Anna"));
        for (const char* taken : {"", "player", "Bob", "cat"})
            QVERIFY2(renameProblem(level, level.guards[0].id, taken), taken);
    }

    void removingARouteLeavesNothingDangling()
    {
        Level level = referringLevel();
        removeEntities(level, {level.routes[0].id});
        QCOMPARE(level.guards.size(), 1U);
        QCOMPARE(level.guards[0].name, "Bob");
        QCOMPARE(level.player->route, "");
        QVERIFY(level.vehicles[0].steering.empty());
    }

    void aLookTurnsWithItsWaypoint()
    {
        Level level = referringLevel();
        transformSelection(level, Selection::of(PointRef{level.routes[0].id, 1}), Transform::rotation({}, 90));
        COMPARE_PLACE(level.routes[0].points[1].at, Vec2{0, 1}, 0);
        COMPARE_PLACE(level.routes[0].points[2].at, Vec2{2, 0}, 0);
        QCOMPARE(level.routes[0].points[1].looks.at(0), 90.0);
    }

    void aPastedVehicleKeepsOnlyTheTargetsThatItFinds()
    {
        Level level = referringLevel();
        const Level copied = throughClipboard(level, Selection::of(level.vehicles[0].id));
        mergeFragment(level, copied);
        QCOMPARE(level.vehicles.size(), 2U);
        QVERIFY(level.vehicles[1].steering == level.vehicles[0].steering);
        Level elsewhere;
        mergeFragment(elsewhere, copied);
        QVERIFY(elsewhere.routes.empty() && elsewhere.vehicles.at(0).steering.empty());
    }

    void aReloadedLevelKeepsItsIds()
    {
        Level level = referringLevel();
        const EntityId bob = level.guards[1].id;
        replaceLevel(level, sceneLevel(R"("guards": [{"name": "Bob", "position": [1, 1]}])"));
        QCOMPARE(level.guards.at(0).id, bob);
    }

    void aPatchHoldsOnlyWhatDiffers()
    {
        const Level before = referringLevel();
        QVERIFY(LevelPatch(before, before).empty());
        Level after = before;
        after.guards[1].speed = 9;
        QStringList touched;
        LevelPatch(before, after).forEachTouched([&](const Entity& entity) { touched << entity.name.c_str(); });
        QCOMPARE(touched, (QStringList{"Bob", "Bob"}));
    }

    void randomEditsStayValidAndAreUndoneAndRedoneExactly()
    {
        for (Seed seed = 1; seed <= 30; ++seed) {
            Random random(seed, "edits");
            Level level =
                seed % 5 == 0 ? readLevel(sourcePath("resources/examples/museum.patrol.json")).level : referringLevel();
            if (seed % 5 >= 3)
                level = readLevel(sourcePath("tests/core/formats/samples/version2.patrol.json")).level;
            EntityId lastId = assignIds(level);
            const std::string original = levelText(level);
            std::vector<LevelPatch> history;
            for (int step = 0; step < 120; ++step) {
                const Level before = level;
                editAtRandom(level, random);
                lastId = assignIds(level, lastId);
                const QString fault = whyInvalid(level);
                QVERIFY2(fault.isEmpty(), qPrintable(QString("seed %1, step %2: %3").arg(seed).arg(step).arg(fault)));
                history.emplace_back(before, level);
            }
            const Level edited = level;
            QVERIFY(levelText(edited) != original);
            std::for_each(history.rbegin(), history.rend(), [&](const LevelPatch& patch) { patch.revert(level); });
            QCOMPARE(levelText(level), original);
            for (const LevelPatch& patch : history)
                patch.apply(level);
            QVERIFY(level == edited);
        }
    }
};

QTEST_APPLESS_MAIN(LevelEditsTest)
#include "level_edits_test.moc"
