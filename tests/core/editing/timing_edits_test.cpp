#include "core/editing/links/link_edits.h"
#include "core/editing/timing_edits.h"
#include "core/formats/level/level_file.h"
#include "tests/core/support/analysis_levels.h"

#include <QTest>

#include <cmath>

using namespace patrol;
using namespace patrol::test;

namespace {

/// Ann walks a square of 40 units at 5 a second, and waits 2 s at its third corner: a lap of 10 s.
/// Bob walks 9 units there and back at 3 a second: a lap of 6 s.
Level twoRounds()
{
    Level level = parseLevel(R"({"format": "patrol-level", "version": 2,
        "behaviours": [{"name": "exact", "reach": 1e-6, "states": [{"name": "patrol", "do": "patrol"}]}],
        "routes": [{"name": "square", "points": [[0, 0], [10, 0], {"at": [10, 10], "wait": 2}, [0, 10]]},
                   {"name": "line", "mode": "pingpong", "points": [[20, 0], [23, 0], [29, 0]]}],
        "guards": [{"name": "Ann", "route": "square", "behaviour": "exact", "speed": 5},
                   {"name": "Bob", "route": "line", "behaviour": "exact", "speed": 3}]})")
                      .level;
    assignIds(level);
    return level;
}

Itinerary itineraryOf(const Level& level, std::size_t guard, std::size_t arrivals)
{
    World world(staged(level), level.seed);
    Itinerary itinerary(level.guards[guard]);
    while (itinerary.arrivals().size() < arrivals && world.tick() < 6000) {
        world.step();
        itinerary.observe(world.guard(guard), world.tick());
    }
    return itinerary;
}

/// Such as "0@0 1@2", to a tenth of a second.
QString arrivalsOf(const Level& level, std::size_t guard, std::size_t count)
{
    const Itinerary itinerary = itineraryOf(level, guard, count);
    QStringList parts;
    for (const Arrival& arrival : itinerary.arrivals())
        parts << QString("%1@%2").arg(arrival.waypoint).arg(std::floor(static_cast<double>(arrival.tick) / 6) / 10);
    return parts.join(u' ');
}

Level shifted(Level level, std::size_t guard, double seconds)
{
    shiftTiming(level, level.guards[guard].id, seconds, itineraryOf(level, guard, 12));
    return level;
}

std::vector<Vec2> placesOver(const Level& level, std::size_t guard, Tick ticks)
{
    World world(staged(level), level.seed, PlayerPresence::Absent);
    std::vector<Vec2> places;
    while (world.tick() < ticks) {
        places.push_back(world.guard(guard).position);
        world.step();
    }
    return places;
}

QString branchesOf(const Waypoint& waypoint)
{
    QStringList targets;
    for (const Branch& branch : waypoint.next)
        targets << QString::number(branch.to);
    return targets.join(u' ');
}

} // namespace

class TimingEditsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anItineraryHasEachArrival()
    {
        Level level = twoRounds();
        QCOMPARE(arrivalsOf(level, 0, 5), "0@0 1@2 2@4 3@8 0@10");
        QCOMPARE(arrivalsOf(level, 1, 5), "0@0 1@1 2@3 1@5 0@6");
        level.guards[0].delay = 1.5;
        QCOMPARE(arrivalsOf(level, 0, 2), "0@1.5 1@3.5");
    }

    void anItineraryCountsTheWaitForAMeeting()
    {
        Level level = twoRounds();
        setMeeting(level, {{level.routes[0].id, 2}, {level.routes[1].id, 2}});
        // Bob is there at 3 s, and leaves when Ann comes at 4 s.
        QCOMPARE(arrivalsOf(level, 1, 4), "0@0 1@1 2@3 1@6");
    }

    void shiftingLaterIsADelay() { QCOMPARE(shifted(twoRounds(), 0, 3.2).guards[0].delay, 3.2); }

    void shiftingEarlierStartsFurtherAlong()
    {
        QCOMPARE(arrivalsOf(shifted(twoRounds(), 0, -3), 0, 3), "2@1 3@5 0@7");
        // On his way back.
        QCOMPARE(arrivalsOf(shifted(twoRounds(), 1, -4.5), 1, 3), "1@0.5 0@1.5 1@2.5");

        Level posted = twoRounds();
        posted.guards[0].position = Vec2{-5, 0};
        QVERIFY(shifted(posted, 0, -3) == posted);
    }

    void aWaitKeepsItsSpread()
    {
        Wait wait{1, 3};
        lengthenWait(wait, 0.2);
        QVERIFY(wait == (Wait{1.2, 3.2}));
        lengthenWait(wait, -5);
        QVERIFY(wait == (Wait{0, 2}));
    }

    void theCommonLapIsTheLongest()
    {
        Level level = twoRounds();
        const std::set both{level.routes[0].id, level.routes[1].id};
        const double lap = commonLap(*staged(level), both).value();
        QVERIFY2(lap >= 10 && lap <= 10.1, qPrintable(QString::number(lap)));

        level.routes[1].lap = 12.34;
        QCOMPARE(commonLap(*staged(level), both).value(), 12.34);
        level.routes[1].mode = RouteMode::Random;
        QVERIFY(!commonLap(*staged(level), both));
    }

    void spacedGuardsStayEvenForEver_data()
    {
        QTest::addColumn<int>("route");
        QTest::addColumn<QString>("behaviour");
        QTest::addColumn<int>("count");
        QTest::newRow("loop") << 0 << "exact" << 3;
        QTest::newRow("more guards than waypoints") << 0 << "classic" << 7;
        QTest::newRow("to and fro") << 1 << "classic" << 4;
        QTest::newRow("steered") << 0 << "hunter" << 3;
    }

    void spacedGuardsStayEvenForEver()
    {
        QFETCH(int, route);
        QFETCH(QString, behaviour);
        QFETCH(int, count);
        Level level = twoRounds();
        Guard model = level.guards[static_cast<std::size_t>(route)];
        model.id = noEntity;
        model.behaviour = behaviour.toStdString();
        level.guards.assign(static_cast<std::size_t>(count), model);
        for (std::size_t index = 0; index < level.guards.size(); ++index) {
            level.guards[index].name += std::to_string(index);
            level.guards[index].speed += static_cast<double>(index);
        }
        level.guards[0].delay = 0.7;
        level.guards[1].reverse = true;
        level.guards[2].position = Vec2{-20, -20};
        assignIds(level);

        const EvenSpacing spacing =
            spaceEvenly(*staged(level), level.routes[static_cast<std::size_t>(route)].id).value();
        spacing.applyTo(level);
        // After half an hour, each is where the first was its share of a lap before.
        constexpr Tick ticks = 30 * 60 * 60;
        const std::vector<Vec2> leader = placesOver(level, 0, ticks);
        for (std::size_t guard = 1; guard < level.guards.size(); ++guard) {
            QVERIFY(level.guards[guard].delay < spacing.lap / 2);
            const std::vector<Vec2> follower = placesOver(level, guard, ticks);
            const auto lag =
                static_cast<std::size_t>(std::lround(spacing.lap * 60 * static_cast<double>(guard) / count));
            for (std::size_t tick = ticks - 700; tick < ticks; ++tick) {
                const double gap = distance(follower[tick], leader[tick - lag]);
                QVERIFY2(gap < 0.35, qPrintable(QString("guard %1 is %2 out").arg(guard).arg(gap)));
            }
        }
    }

    void aMeetingIsJoinedAndLeft()
    {
        Level level = twoRounds();
        const PointRef corner{level.routes[0].id, 1};
        const PointRef end{level.routes[1].id, 0};
        QVERIFY(!canMeet(level, {corner, {corner.shape, 2}}));
        setMeeting(level, {corner, end});
        setMeeting(level, {{corner.shape, 3}, {end.shape, 2}});
        QCOMPARE(waypointsOfMeeting(level, "Meeting1"), (std::vector{corner, end}));
        QCOMPARE(waypointsOfMeeting(level, "Meeting2").size(), 2U);
        leaveMeeting(level, end);
        QVERIFY(waypointsOfMeeting(level, "Meeting1").empty());
    }

    void aFirstBranchKeepsTheOrdinaryWay()
    {
        Level level = twoRounds();
        const PointRef corner{level.routes[0].id, 3};
        addBranch(level, corner, 1);
        addBranch(level, corner, 1);
        QCOMPARE(branchesOf(level.routes[0].points[3]), "0 1");
        removeBranchTo(level, corner, 1);
        QVERIFY(level == twoRounds());

        addBranch(level, corner, 1);
        removeBranchTo(level, corner, 0);
        QCOMPARE(branchesOf(level.routes[0].points[3]), "1");
    }
};

QTEST_GUILESS_MAIN(TimingEditsTest)
#include "timing_edits_test.moc"
