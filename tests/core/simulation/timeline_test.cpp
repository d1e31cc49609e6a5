#include "core/simulation/event_signals.h"
#include "core/simulation/guards/guard_factory.h"
#include "core/simulation/replay/timeline.h"
#include "tests/core/simulation/random_levels.h"
#include "tests/core/simulation/scenes.h"

#include <QTest>

using namespace patrol;
using namespace patrol::test;

namespace {

AddedGuard triangle(Vec2 corner, double speed = 5)
{
    return {.corners = {corner, corner + Vec2{6, 0}, corner + Vec2{0, 6}}, .speed = speed};
}

std::shared_ptr<const Stage> yard()
{
    return makeStage(
        sceneLevel(R"("player": {"position": [0, 0]}, "guards": [{"name": "Patrol1", "position": [40, 40]}],
        "vehicles": [{"name": "Patrol3", "position": [0, 0]}])"));
}

void recordFor(Timeline& timeline, int ticks, std::optional<Vec2> input)
{
    for (int tick = 0; tick < ticks; ++tick)
        timeline.record(input);
}

} // namespace

class TimelineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void takingOverFromAGameForgetsItsFuture()
    {
        Level level;
        level.player = Player{.speed = 60};
        level.items.emplace_back().name = "key";
        level.items[0].position = {30, 30};
        Timeline timeline(makeStage(level), {.moves = {{1, {{5, 5}, Footsteps::Loud}}, {4, {{9, 9}}}},
                                             .noises = {{2, {{1, 1}, 3}}, {5, {{1, 1}, 3}}},
                                             .takes = {{6, "key"}}});
        timeline.seek(9);
        QVERIFY(timeline.world().item(0).taken);
        timeline.seek(2);
        timeline.record(Vec2{1, 0});
        timeline.seek(0);
        timeline.seek(9);
        QVERIFY(distance(timeline.world().player().value().position, {12, 5}) < 1e-9);
        QVERIFY(!timeline.world().item(0).taken);
        QCOMPARE(timeline.replay().noises.size(), 1U);
    }

    void aGamesNoisesGoWhenItsPlayerIsLeftOut()
    {
        Level level;
        level.player.emplace();
        const Replay replay{.noises = {{1, {{1, 1}, 3}}}};
        QCOMPARE(Timeline(makeStage(level), replay).advance().size(), 1U);
        QCOMPARE(Timeline(makeStage(level), replay, PlayerPresence::Absent).advance().size(), 0U);
    }

    void seekingEqualsPlaying()
    {
        for (Seed seed = 1; seed <= 40; ++seed) {
            Replay replay = erraticReplay(seed, 300);
            for (const Tick tick : {1, 33, 64, 200}) {
                replay.addedGuards.push_back(triangle({2, 2}));
                replay.addedGuards.back().tick = tick;
                replay.addedGuards.back().behaviour = "b0";
            }
            const auto stage = makeStage(seed <= 20 ? awkwardLevel(seed) : awkwardMission(seed));
            World played(stage, seed);
            played.admitGuards(replay);
            std::vector<std::uint64_t> hashes{played.hash()};
            while (played.tick() < 300) {
                played.step(replay);
                hashes.push_back(played.hash());
            }

            Timeline timeline(stage, replay);
            for (const std::size_t tick : {250U, 0U, 32U, 300U, 63U, 31U, 199U, 64U, 1U, 299U}) {
                timeline.seek(static_cast<Tick>(tick));
                QCOMPARE(timeline.world().hash(), hashes[tick]);
            }
        }
    }

    void takingOverForgetsTheOldFuture()
    {
        Timeline timeline(yard());
        recordFor(timeline, 100, Vec2{0.1, 0});
        timeline.addGuards({triangle({-40, -40})});
        recordFor(timeline, 100, Vec2{0, 0.1});
        timeline.seek(64);
        timeline.addGuards({triangle({-40, 30})});
        recordFor(timeline, 136, Vec2{-0.1, 0});
        QCOMPARE(timeline.replay().inputs, (std::vector<TimedInput>{{1, {0.1, 0}}, {65, {-0.1, 0}}}));
        QCOMPARE(timeline.replay().addedGuards.size(), 1U);
        QCOMPARE(timeline.replay().end(), 200);

        Timeline fresh(yard(), timeline.replay());
        for (const Tick tick : {200, 130, 64, 63}) {
            timeline.seek(tick);
            fresh.seek(tick);
            QCOMPARE(timeline.world().hash(), fresh.world().hash());
            QCOMPARE(timeline.world().guardCount(), tick < 64 ? 1U : 2U);
        }
    }

    void seekingStopsWhereTheRunEndsOrWhenCancelled()
    {
        Timeline timeline(yard());
        timeline.addGuards({triangle({5, 0})});
        timeline.seek(1000);
        QCOMPARE(timeline.world().outcome(), Outcome::Caught);
        QVERIFY(timeline.world().tick() < 60);

        timeline.reset();
        std::stop_source stop;
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, timeline.seek(1000, {stop.get_token()}));
    }

    void keyframesStayFewAndSpreadOverALongRun()
    {
        World world(yard(), 1);
        Keyframes keyframes(world);
        while (world.tick() < 100'000) {
            world.step();
            keyframes.offer(world);
            QVERIFY(keyframes.size() <= Keyframes::mostFrames);
        }
        for (const Tick tick : {0, 777, 50'000, 100'000}) {
            const Tick gap = tick - keyframes.latestAt(tick).tick();
            QVERIFY(gap >= 0 && gap < 1000);
        }
    }

    void factorySkipsNamesInUseAndReusesItsGuards()
    {
        const auto stage = yard();
        GuardFactory factory(*stage, 1);
        QCOMPARE(factory.nameOf(factory.add(triangle({}))), "Patrol2");
        const GuardIndex last = factory.add(triangle({}));
        QCOMPARE(factory.nameOf(last), "Patrol4");
        const GuardState* body = &factory.onDuty()[last];

        factory.reset();
        QCOMPARE(factory.onDuty().size(), 1U);
        QCOMPARE(factory.spareCount(), 2U);
        QCOMPARE(factory.nameOf(factory.add(triangle({}))), "Patrol2");
        const GuardIndex reused = factory.add(triangle({}));
        QCOMPARE(&factory.onDuty()[reused], body);
        QCOMPARE(factory.spareCount(), 0U);
    }

    void reusedGuardKeepsNothingOfItsPast()
    {
        Timeline used(yard());
        used.addGuards({triangle({8, 0})});
        recordFor(used, 200, Vec2{-1, 0});
        QCOMPARE(stateName(used.world(), 1), "outwitted");
        used.reset();
        QCOMPARE(used.world().guardCount(), 1U);
        QCOMPARE(used.replay(), Replay{});

        Timeline fresh(yard());
        for (Timeline* timeline : {&used, &fresh}) {
            timeline->addGuards({triangle({0, 8}, 9)});
            recordFor(*timeline, 100, Vec2{0, -1});
        }
        QCOMPARE(used.world().score(), 9);
        QCOMPARE(used.world().hash(), fresh.world().hash());
    }

    void subscribersComeAndGoFromInsideASlot()
    {
        EventSignals events;
        QString heard;
        boost::signals2::connection first;
        boost::signals2::connection second;
        first = events.discovered.connect([&](const Event&) {
            heard += "first ";
            first.disconnect();
            second.disconnect();
            events.caught.connect([&](const Event&) { heard += "newcomer "; });
        });
        second = events.discovered.connect([&](const Event&) { heard += "second "; });
        events.discovered.connect([&](const Event&) { heard += "third "; });
        events.publish(std::vector<Event>{{EventType::Discover}, {EventType::Catch}, {EventType::Discover}});
        QCOMPARE(heard, "first third newcomer third ");
    }

    void slotMayResetTheRunThatItHearsOf()
    {
        Timeline timeline(yard());
        timeline.addGuards({triangle({0.5, 0})});
        EventSignals events;
        std::vector<Tick> catches;
        events.discovered.connect([&](const Event&) {
            timeline.reset();
            timeline.advance();
        });
        events.caught.connect([&](const Event& event) { catches.push_back(event.tick); });
        events.publish(timeline.advance());
        QCOMPARE(catches, std::vector<Tick>{1});
    }
};

QTEST_APPLESS_MAIN(TimelineTest)
#include "timeline_test.moc"
