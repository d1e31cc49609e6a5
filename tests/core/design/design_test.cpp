#include "core/analysis/checks/checks.h"
#include "core/design/cycle_mask.h"
#include "core/design/design.h"
#include "core/design/lanes.h"
#include "core/geometry/angle.h"
#include "core/model/built_in_behaviours.h"
#include "core/tuning/view_depth.h"
#include "tests/core/support/analysis_levels.h"
#include "tests/core/support/design_levels.h"

#include <QTest>

#include <bitset>

using namespace patrol;
using namespace patrol::test;

namespace {

const DesignRequest small{.guards = 3, .cameras = 1, .leeway = {1}, .effort = Effort::Quick};

using Slots = std::bitset<cycleSlots>;

CycleMask maskOf(const Slots& slots)
{
    CycleMask mask;
    for (int slot = 0; slot < cycleSlots; ++slot) {
        if (slots[static_cast<std::size_t>(slot)])
            mask.set(slot);
    }
    return mask;
}

Slots turned(const Slots& slots, int by)
{
    return slots << static_cast<std::size_t>(by) | slots >> static_cast<std::size_t>(cycleSlots - by);
}

bool says(const Design& design, std::string_view words)
{
    return std::ranges::any_of(design.shortfalls, [&](const std::string& why) { return why.find(words) != why.npos; });
}

LaneMap lanesOf(Level level)
{
    const Behaviour& watchman = *findBuiltInBehaviour("watchman");
    return findLanes(Site(staged(std::move(level)), watchman, watchman, std::nullopt), {});
}

} // namespace

class DesignTest : public QObject {
    Q_OBJECT

    Design m_design;

private Q_SLOTS:
    void initTestCase() { m_design = designPatrols(staged(threeRooms()), small).front(); }

    void masksAgreeWithPlainBits()
    {
        Random random(1, "masks");
        for (int round = 0; round < 300; ++round) {
            Slots safe;
            Slots reached;
            for (std::size_t slot = 0; slot < safe.size(); ++slot) {
                safe[slot] = random.integer(0, round / 2 + 1) > 0;
                reached[slot] = safe[slot] && random.integer(0, 80) == 0;
            }
            const int by = round % cycleSlots;
            Slots prolonged = reached;
            Slots waited = reached;
            for (int step = 0; step < cycleSlots; ++step) {
                prolonged |= step < by ? turned(prolonged, 1) : Slots();
                waited |= turned(waited, 1) & safe;
            }
            QVERIFY(maskOf(safe).delayed(by) == maskOf(turned(safe, by)));
            QVERIFY(maskOf(reached).prolonged(by) == maskOf(prolonged));
            QVERIFY(maskOf(reached).waitingIn(maskOf(safe)) == maskOf(waited));
        }
    }

    void aCorridorHasOneLaneDownItsMiddle()
    {
        const LaneMap map = lanesOf(crossing({0, 0, 30, 3}, {1, 1}, {29, 1}));
        const auto isLong = [](const Lane& lane) { return lane.samples.size() > 10; };
        QCOMPARE(std::ranges::count_if(map.lanes, isLong), 1);
        const Lane& lane = *std::ranges::find_if(map.lanes, isLong);
        QVERIFY(lane.placeOf(0) == (Vec2{1.5, 1.5}));
        QVERIFY(lane.placeOf(lane.stations.size() - 1) == (Vec2{28.5, 1.5}));
    }

    void lanesFollowWallsThatAreTurned()
    {
        const Vec2 along = directionOf(30);
        Level level = crossing({-5, -5, 40, 30}, along * 2, along * 28);
        for (const double side : {-1.5, 1.5})
            addLine(level, perpendicular(along) * side, along * 30 + perpendicular(along) * side);
        const LaneMap map = lanesOf(level);
        QVERIFY(std::ranges::any_of(map.lanes, [&](const Lane& lane) {
            return lane.samples.size() > 50 && std::ranges::all_of(lane.samples, [&](const Lane::Sample& sample) {
                       return std::abs(cross(along, sample.place)) < 0.02;
                   });
        }));
    }

    void doorwaysAreFound()
    {
        const LaneMap map = lanesOf(threeRooms());
        for (const Vec2 doorway : {Vec2{8.5, 5}, Vec2{21.5, 5}})
            QVERIFY(std::ranges::any_of(map.doorways, [&](Vec2 found) { return distance(found, doorway) <= 0.5; }));
    }

    void theTargetIsMetByTheRealRatingWithNoErrors()
    {
        QVERIFY(m_design.met);
        QCOMPARE(m_design.added, 4U);
        const auto stage = staged(m_design.level);
        const std::optional<double> leeway = rateLevel(stage, {}, RatingDetail::Leeway).leeway;
        QCOMPARE(leeway, m_design.leeway());
        QVERIFY(leeway >= 0.8 && leeway <= 1.2);
        for (const Problem& problem : checkLevel(stage).problems)
            QVERIFY2(problem.severity != Severity::Error && problem.rule != "spawn-seen", problem.message.c_str());
    }

    void routesAreShortOnTheGridAndLookAtSomething()
    {
        const auto stage = staged(m_design.level);
        QCOMPARE(m_design.level.routes.size(), 3U);
        for (const Route& route : m_design.level.routes) {
            QVERIFY(route.points.size() <= 5);
            QCOMPARE(std::fmod(24, *route.lap), 0);
            QVERIFY(std::ranges::any_of(route.points, [](const Waypoint& point) { return !point.looks.empty(); }));
            for (const Waypoint& point : route.points) {
                QVERIFY(std::fmod(point.at.x, 0.5) == 0 && std::fmod(point.at.y, 0.5) == 0);
                for (const double look : point.looks)
                    QVERIFY(viewDepth(stage->terrain(), point.at, look, 7) >= 0.3);
            }
        }
    }

    void theSeedDecidesAndTheThreadsDoNot()
    {
        DesignRequest request = small;
        request.jobs = 5;
        QVERIFY(designPatrols(staged(threeRooms()), request).front().level == m_design.level);
        request.seed = 2;
        QVERIFY(designPatrols(staged(threeRooms()), request).front().level != m_design.level);
    }

    void existingThingsStayAndNewOnesKeepToTheArea()
    {
        const auto stage = staged(threeGuardedRooms());
        const Rect area{9, 0, 21, 10};
        Level level =
            designPatrols(stage, {.guards = 2, .leeway = {0.5}, .area = area, .effort = Effort::Quick}).front().level;
        QCOMPARE(level.routes.size(), 3U);
        for (const Route& route : std::span(level.routes).last(2))
            QVERIFY(std::ranges::all_of(route.points, [&](const Waypoint& point) { return area.contains(point.at); }));
        level.guards.resize(1);
        level.routes.resize(1);
        QVERIFY(level == stage->level());
    }

    void coverageIsMetOrSaidNotToBe()
    {
        DesignRequest request = small;
        request.coverage = 0.7;
        const Design design = designPatrols(staged(threeRooms()), request).front();
        QVERIFY(design.met && design.covered >= 0.7);
        request.coverage = 1;
        const Design nearest = designPatrols(staged(threeRooms()), request).front();
        QVERIFY(!nearest.met && says(nearest, "of the floor"));
    }

    void severalResultsDifferAndAreShownAsTheyCome()
    {
        DesignRequest request = small;
        request.results = 3;
        std::vector<std::size_t> shown;
        const auto designs = designPatrols(staged(threeRooms()), request, {},
                                           [&](const std::vector<Design>& soFar) { shown.push_back(soFar.size()); });
        QCOMPARE(designs.size(), 3U);
        QVERIFY(designs[0].level.routes != designs[1].level.routes &&
                designs[1].level.routes != designs[2].level.routes);
        QCOMPARE(shown.front(), 1U);
        QCOMPARE(shown.back(), 3U);
    }

    void impossibleRequestsSayWhyAndGiveTheNearest()
    {
        Level noGoal = threeRooms();
        noGoal.goal.reset();
        Level walledOff = threeRooms();
        addBlock(walledOff, {21, 3, 1, 4});
        const Level open = crossing({0, 0, 40, 30}, {2, 2}, {5, 2});
        for (const auto& [level, words] : {std::pair{noGoal, "a goal"}, {walledOff, "cannot get"}, {open, "So few"}}) {
            const Design design =
                designPatrols(staged(level), {.guards = 1, .leeway = {0.3}, .effort = Effort::Quick}).front();
            QVERIFY2(!design.met && says(design, words), words);
            QVERIFY2(design.level.guards.size() == 1, words);
        }
        DesignRequest nowhere = small;
        nowhere.area = Rect{14.5, 4.5, 1, 1};
        QVERIFY(says(designPatrols(staged(threeRooms()), nowhere).front(), "room for only 0"));
    }

    void senselessRequestsAreRefused()
    {
        for (const DesignRequest& request :
             {DesignRequest{.guards = 0}, {.behaviour = "nobody"}, {.behaviour = "camera"}})
            QVERIFY_THROWS_EXCEPTION(AnalysisError, designPatrols(staged(threeRooms()), request));
    }

    void itCanBeCancelled()
    {
        std::stop_source source;
        const Progress progress{source.get_token(), [&](double) { source.request_stop(); }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, designPatrols(staged(threeRooms()), small, progress));
    }
};

QTEST_GUILESS_MAIN(DesignTest)
#include "design_test.moc"
