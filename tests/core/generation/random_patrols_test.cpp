#include "core/generation/random_patrols.h"
#include "core/navigation/terrain.h"
#include "tests/core/support/wall_layouts.h"

#include <QTest>

using namespace patrol;
using namespace patrol::test;

namespace {

std::vector<RandomPatrol> patrolsIn(const Level& level, const PatrolRecipe& recipe, std::size_t existing = 0)
{
    return randomPatrols(recipe, level, Terrain(level), existing);
}

} // namespace

class RandomPatrolsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyLoopIsStrictlyConvexAndOnItsSquare()
    {
        for (int count = 3; count <= 8; ++count) {
            const auto patrols = patrolsIn({}, {.count = 500, .corners = count, .seed = static_cast<Seed>(count)});
            QCOMPARE(patrols.size(), 500U);
            for (const auto& [square, corners, speed] : patrols) {
                QCOMPARE(std::ssize(corners), count);
                QVERIFY(square.width == square.height && 10 <= square.width && square.width <= 20);
                QVERIFY(Rect(-20, -20, 40, 40).contains(square.least()) && 5 <= speed && speed <= 15);
                for (std::size_t i = 0; i < corners.size(); ++i) {
                    const Vec2 next = corners[(i + 1) % corners.size()];
                    QVERIFY(square.contains(next) && !square.grown(-1e-9).contains(next));
                    QVERIFY(distance(corners[i], next) > 0.099 * square.width);
                    for (const Vec2 other : corners)
                        QVERIFY(other == corners[i] || other == next || cross(next - corners[i], other - next) > 0.01);
                }
            }
        }
    }

    void aSeedGivesTheSameLoopsAndThenNewOnes()
    {
        const auto three = patrolsIn({}, {.count = 3});
        QVERIFY(three == patrolsIn({}, {.count = 3}));
        QVERIFY(three[0] != three[1] && three[0] != patrolsIn({}, {.seed = 2})[0]);
        QVERIFY(three[2] == patrolsIn({}, {}, 2)[0]);
    }

    void loopsAreClearOfWallsAndReachable()
    {
        Level level;
        level.walls = {thinWall({{15, -50}, {15, 50}}), boxWall(-12, -3, 6, 9)};
        level.player.emplace().position = {-40, 0};
        const PlainWalls plain(level.walls);
        const auto patrols = patrolsIn(level, {.count = 100});
        QCOMPARE(patrols.size(), 100U);
        for (const RandomPatrol& patrol : patrols) {
            Vec2 from = patrol.corners.back();
            for (const Vec2 to : patrol.corners) {
                QVERIFY(to.x < 15 && !plain.inside(to) && !plain.meets(from, to) && plain.distanceTo(to) >= 0.3);
                from = to;
            }
        }
    }

    void withNoRoomThereAreNone()
    {
        Level level;
        level.walls = {boxWall(-30, -30, 80, 80)};
        QVERIFY(patrolsIn(level, {.count = 200'000}).empty());
    }

    void theRecipeSuitsTheLevel()
    {
        QVERIFY(recipeFor({}) == PatrolRecipe{});
        Level level;
        level.bounds = {100, 200, 12, 8};
        const auto patrols = patrolsIn(level, recipeFor(level));
        QCOMPARE(patrols.size(), 1U);
        QVERIFY(level.bounds.contains(patrols[0].corners[0]));
    }

    void addedGuardsTakeFreeNames()
    {
        Level level;
        addPatrols(level, patrolsIn(level, {.count = 2}), "classic");
        level.guards.erase(level.guards.begin());
        addPatrols(level, patrolsIn(level, {.count = 2}), "sentry");
        QCOMPARE(level.guards[1].name, "Patrol1");
        QCOMPARE(level.guards[2].name, "Patrol3");
        QCOMPARE(level.guards[2].route, level.routes[3].name);
        QCOMPARE(level.guards[2].behaviour, "sentry");
    }
};

QTEST_APPLESS_MAIN(RandomPatrolsTest)
#include "random_patrols_test.moc"
