#include "core/api/patrol/encounter.h"
#include "core/formats/level/level_file.h"
#include "core/formats/level/replay_file.h"
#include "core/simulation/replay/timeline.h"
#include "tests/core/support/paths.h"

#include <QTest>

#include <cmath>
#include <stdexcept>

using patrol::Encounter;
using patrol::Incident;
using patrol::Point;

class EncounterTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void playsALevelAndTellsItsListeners()
    {
        Encounter loaded =
            Encounter::fromFile(patrol::test::sourcePath("tests/core/simulation/samples/dodge.patrol.json"));
        std::string heard;
        const auto note = [&](const Incident& incident) {
            heard += std::string(incident.guardName) + ' ' + std::string(incident.toState) + ' ' +
                     std::to_string(incident.tick) + ';';
        };
        loaded.onDiscover(note);
        loaded.onDrop(note);
        loaded.onCatch(note).disconnect();

        Encounter encounter = std::move(loaded);
        const std::uint64_t start = encounter.hash();
        while (encounter.tick() < 99)
            encounter.step(encounter.tick() < 48 ? Point{1, 0} : Point{0, -1});
        QCOMPARE(heard, "Patrol1 chasing 25;Patrol1 outwitted 74;");
        QCOMPARE(encounter.score(), 7);
        QCOMPARE(encounter.guard(0).colour, "#30a46c");
        QCOMPARE(encounter.player().value_or(patrol::Actor{}).heading, -90.0);
        QCOMPARE(encounter.status(), Encounter::Status::Running);
        encounter.reset();
        QCOMPARE(encounter.hash(), start);
    }

    void readsVehiclesAndPassesOnWarnings()
    {
        Encounter encounter = Encounter::fromText(R"({"format": "patrol-level", "version": 1, "tickRate": 2, "nmae": "",
            "vehicles": [{"name": "cart", "position": [1, 2], "velocity": [4, 0]}]})");
        encounter.step();
        QCOMPARE(encounter.vehicle(0).name, "cart");
        QCOMPARE(encounter.vehicle(0).position.x, 3.0);
        QCOMPARE(encounter.warnings().size(), 1U);
        QVERIFY(!encounter.player());
        QVERIFY_THROWS_EXCEPTION(std::out_of_range, encounter.vehicle(1));
        QVERIFY_THROWS_EXCEPTION(std::out_of_range, encounter.guard(0));
    }

    void playsAMission()
    {
        Encounter encounter = Encounter::fromText(R"({"format": "patrol-level", "version": 2, "tickRate": 1,
            "player": {"position": [0, 0], "speed": 1, "throws": 1},
            "guards": [{"name": "eye", "position": [0, 30], "behaviour": "securityCamera"}],
            "items": [{"name": "key", "position": [1, 0], "required": true, "turnsOff": ["lamp", "eye"], "for": 9}],
            "doors": [{"name": "vault", "points": [[2.5, -1], [2.5, 1]], "key": "key"}],
            "lights": [{"name": "lamp", "position": [0, 5]}]})");
        std::string heard;
        const auto note = [&](const char* what) {
            return [&heard, what](const patrol::MissionIncident& incident) {
                heard += what + std::string(incident.name) + std::to_string(incident.tick) + ';';
            };
        };
        encounter.onTake(note("take "));
        encounter.onNoise(note("noise "));
        encounter.onOpen(note("open "));
        encounter.onClose(note("close "));
        QCOMPARE(encounter.requiredLeft(), 1U);
        encounter.throwAt({0, 3});
        encounter.step(Point{1, 0});
        encounter.step(Point{1, 0});
        QVERIFY(encounter.door(0).open && !encounter.light(0).on && encounter.guardSenses(0).switchedOff);
        QCOMPARE(encounter.item(0).secondsLeft, 7.0);
        QCOMPARE(encounter.throwsLeft(), 0);
        encounter.step(Point{1, 0});
        encounter.step(Point{1, 0});
        QCOMPARE(heard, "take key1;noise 1;open vault2;close vault4;");
        QVERIFY_THROWS_EXCEPTION(std::out_of_range, encounter.door(1));
        QVERIFY_THROWS_EXCEPTION(std::out_of_range, encounter.guardSenses(1));
    }

    void theGameMovesThePlayerAndTheReplayAgrees()
    {
        const auto file = patrol::test::sourcePath("tests/package/yard.patrol.json");
        Encounter encounter = Encounter::fromFile(file, 5);
        encounter.startRecording();
        encounter.step(Point{3e9, 1e9});
        encounter.step(Point{NAN, 0});
        encounter.movePlayer({10, -4}, patrol::Loudness::Loud);
        encounter.takeItem("key");
        encounter.step();
        encounter.step();
        QVERIFY(encounter.guard(0).hearsPlayer && encounter.item(0).taken);
        encounter.makeNoise({12, 2}, 5);
        encounter.step(Point{0, -1});
        encounter.step();
        QCOMPARE(encounter.player().value_or(patrol::Actor{}).position.y, -4.4);

        const auto stage = patrol::makeStage(patrol::readLevel(file).level);
        patrol::Timeline timeline(stage, patrol::parseReplay(encounter.replay(), stage->level()).replay);
        timeline.seek(6);
        QCOMPARE(timeline.world().hash(), encounter.hash());

        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, encounter.movePlayer({NAN, 0}, patrol::Loudness::Loud));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, encounter.takeItem("sword"));
        QVERIFY_THROWS_EXCEPTION(std::out_of_range, encounter.takeItem(2));
    }

    void aTransitionSaysWhatSetItOff()
    {
        using patrol::Cause;
        Encounter encounter = Encounter::fromFile(patrol::test::sourcePath("tests/package/yard.patrol.json"));
        std::vector<Cause> causes;
        encounter.onTransition([&](const patrol::Incident&, Cause cause) { causes.push_back(cause); });
        encounter.makeNoise({11, 0}, 3);
        for (int tick = 0; tick < 100; ++tick)
            encounter.step();
        encounter.movePlayer({11, -3}, patrol::Loudness::Loud);
        encounter.step();
        QCOMPARE(causes, (std::vector{Cause::Noise, Cause::Done, Cause::Footsteps}));
    }

    void savesAndRestores()
    {
        const auto file = patrol::test::sourcePath("tests/package/yard.patrol.json");
        Encounter encounter = Encounter::fromFile(file);
        encounter.takeItem(0);
        encounter.step();
        const std::uint64_t hash = encounter.hash();
        const Encounter::Snapshot snapshot = encounter.snapshot();
        Encounter other = Encounter::fromFile(file, 9);
        other.restore(encounter.save());
        QCOMPARE(other.hash(), hash);
        QVERIFY(!other.light(0).on);
        encounter.step();
        encounter.restore(snapshot);
        QCOMPARE(encounter.hash(), hash);
        Encounter stranger = Encounter::fromText(R"({"format": "patrol-level", "version": 1})");
        QVERIFY_THROWS_EXCEPTION(patrol::RestoreError, stranger.restore(snapshot));
    }

    void badLevelThrowsTheLibrarysOwnError() { QVERIFY_THROWS_EXCEPTION(patrol::LoadError, Encounter::fromText("{")); }
};

QTEST_APPLESS_MAIN(EncounterTest)
#include "encounter_test.moc"
