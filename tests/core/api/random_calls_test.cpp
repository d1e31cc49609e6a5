#include "core/base/checksum.h"
#include "core/formats/files/files.h"
#include "core/formats/level/level_file.h"
#include "core/formats/level/replay_file.h"
#include "core/simulation/replay/timeline.h"
#include "tests/core/api/c_encounter.h"
#include "tests/core/simulation/random_levels.h"
#include "tests/core/support/paths.h"

#include <QTest>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <memory>
#include <vector>

using namespace patrol;
using namespace patrol::test;

namespace {

/// An awkward level has zeros where a file may not.
Level madeValid(Level level)
{
    const auto lift = [](double& number) { number = std::max(number, 0.001); };
    for (Behaviour& behaviour : level.behaviours) {
        lift(behaviour.motion.maxForce);
        lift(behaviour.reach);
        if (behaviour.suspicion)
            lift(behaviour.suspicion->farSeconds);
    }
    for (Item& item : level.items) {
        if (item.offFor)
            lift(*item.offFor);
    }
    return level;
}

std::string levelFor(Seed seed)
{
    constexpr std::array files{"resources/examples/bank.patrol.json", "resources/examples/steering.patrol.json",
                               "tests/core/api/samples/vault.patrol.json",
                               "tests/core/cli/version1/every-action.patrol.json"};
    if (seed % 5 == 0)
        return readFile(sourcePath(files[seed / 5 % files.size()]));
    return levelText(madeValid(seed % 5 == 1 ? awkwardLevel(seed) : awkwardMission(seed)));
}

/// Makes a game's calls, some of them wrong. Those with the same seed make the same ones.
class RandomGame {
public:
    RandomGame(Seed seed, patrol_encounter run) : m_random(seed, "game")
    {
        mustSucceed(patrol_get_level(run, &m_level, sizeof m_level));
    }

    patrol_result call(patrol_encounter run)
    {
        const double x = number(m_level.bounds_min.x, m_level.bounds_max.x);
        const double y = number(m_level.bounds_min.y, m_level.bounds_max.y);
        const int choice = m_random.integer(0, 99);
        if (choice < 4)
            return patrol_move_player(run, x, y, m_random.integer(-1, 4));
        if (choice < 6)
            return patrol_steer_player(run, number(-1, 1), y / 20);
        if (choice < 7)
            return patrol_make_noise(run, x, y, number(0, 30));
        if (choice < 8)
            return patrol_throw_at(run, x, y);
        if (choice < 9)
            return patrol_take_item(run, index(m_level.item_count));
        return choice < 15 ? read(run) : patrol_step(run);
    }

private:
    double number(double least, double most)
    {
        constexpr std::array odd{-0.0, 1e7, -1e7, 1e300, 5e-324, std::numeric_limits<double>::quiet_NaN()};
        const auto choice = static_cast<std::size_t>(m_random.integer(0, 59));
        if (choice < odd.size())
            return odd[choice];
        // Whole numbers are often right on a wall.
        const double number = m_random.between(least, most);
        return choice % 2 == 0 ? number : std::round(number);
    }

    std::int32_t index(std::int32_t count) { return m_random.integer(-1, count); }

    /// The array has exactly the room that the call claims, so a sanitizer sees any overrun.
    template <typename Struct>
    patrol_result readSome(patrol_encounter run, std::int32_t total,
                           patrol_result (*get)(patrol_encounter, std::int32_t, std::int32_t, Struct*, std::size_t))
    {
        const std::int32_t first = index(total);
        const std::int32_t count = m_random.integer(0, 3);
        std::vector<Struct> structs(static_cast<std::size_t>(count));
        const patrol_result result = get(run, first, count, structs.data(), sizeof(Struct));
        const patrol_result expected = first >= 0 && first + count <= total ? PATROL_OK : PATROL_ERROR_INDEX;
        return result == expected ? result : PATROL_ERROR_INTERNAL;
    }

    patrol_result read(patrol_encounter run)
    {
        patrol_status status;
        patrol_player player;
        std::vector<patrol_vec2> points(24);
        std::size_t count = 0;
        const char* name = nullptr;
        const int kind = m_random.integer(-1, 6);
        switch (m_random.integer(0, 8)) {
        case 0:
            return readSome(run, m_level.guard_count, patrol_get_guards);
        case 1:
            return readSome(run, m_level.item_count, patrol_get_items);
        case 2:
            return readSome(run, m_level.door_count, patrol_get_doors);
        case 3:
            return readSome(run, m_level.light_count, patrol_get_lights);
        case 4:
            return readSome(run, m_level.wall_count, patrol_get_walls);
        case 5:
            mustSucceed(patrol_get_status(run, &status, sizeof status));
            return readSome(run, status.event_count, patrol_get_events);
        case 6:
            return patrol_get_outline(run, kind, index(3), points.data(), points.size(), &count);
        case 7:
            return patrol_get_name(run, kind, index(3), &name);
        default:
            return patrol_get_player(run, &player, sizeof player);
        }
    }

    Random m_random;
    patrol_level m_level{};
};

void play(RandomGame& game, patrol_encounter run, int calls)
{
    for (int call = 0; call < calls; ++call) {
        if (const patrol_result result = game.call(run); result > PATROL_ERROR_CAPACITY)
            mustSucceed(result);
    }
}

} // namespace

class RandomCallsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theReplayGivesTheSameHashAtEveryTick()
    {
        for (Seed seed = 1; seed <= 60; ++seed) {
            const std::string level = levelFor(seed);
            const CEncounter run(level, &seed);
            mustSucceed(patrol_start_recording(run));
            RandomGame game(seed, run);
            play(game, run, 20);
            mustSucceed(patrol_reset(run));
            std::vector<std::uint64_t> hashes{run.hash()};
            for (int call = 0; call < 500; ++call) {
                play(game, run, 1);
                hashes.resize(static_cast<std::size_t>(run.status().tick) + 1, run.hash());
            }

            const auto stage = makeStage(parseLevel(level).level);
            const LoadedReplay loaded = parseReplay(run.replay(), stage->level());
            QVERIFY(loaded.warnings.empty());
            Timeline timeline(stage, loaded.replay);
            for (std::size_t tick = 1; tick < hashes.size(); ++tick) {
                timeline.advance();
                QCOMPARE(timeline.world().hash(), hashes[tick]);
            }
            for (const std::size_t tick : {hashes.size() / 2, hashes.size() / 5, hashes.size() - 1}) {
                timeline.seek(static_cast<Tick>(tick));
                QCOMPARE(timeline.world().hash(), hashes[tick]);
            }
        }
    }

    // The twin is often sent astray or replaced, so only what was saved can bring it back in step.
    void aRestoredRunGoesOnAsIfNeverStopped()
    {
        for (Seed seed = 1; seed <= 100; ++seed) {
            const std::string level = levelFor(seed);
            const CEncounter run(level, &seed);
            auto twin = std::make_unique<CEncounter>(level);
            if (seed % 2 == 0)
                mustSucceed(patrol_start_recording(run));
            RandomGame game(seed, run);
            RandomGame stray(seed + 1000, run);
            for (int round = 0; round < 24; ++round) {
                if (round % 12 == 11)
                    twin = std::make_unique<CEncounter>(level);
                mustSucceed(twin->restore(run.saved()));
                patrol_snapshot snapshot;
                mustSucceed(patrol_create_snapshot(round % 2 == 0 ? run : *twin, &snapshot));
                play(stray, *twin, 5);
                mustSucceed(patrol_restore_snapshot(*twin, snapshot));
                mustSucceed(patrol_destroy_snapshot(snapshot));

                RandomGame sameGame = game;
                play(game, run, 40);
                play(sameGame, *twin, 40);
                QCOMPARE(twin->hash(), run.hash());
                QCOMPARE(twin->status().times_noticed, run.status().times_noticed);
                QVERIFY(twin->saved() == run.saved());
            }
        }
    }

    void aSavedRunThatWasEditedIsRefusedOrPlays()
    {
        int refused = 0;
        int played = 0;
        for (Seed seed = 1; seed <= 30; ++seed) {
            const CEncounter run(levelFor(seed));
            RandomGame game(seed, run);
            play(game, run, 150);
            const std::string saved = run.saved();
            Random random(seed, "edits");
            for (int attempt = 0; attempt < 100; ++attempt) {
                constexpr int header = 28;
                std::string edited = saved.substr(0, saved.size() - checksumOf({}).size());
                const auto at = static_cast<std::size_t>(random.integer(header, static_cast<int>(edited.size()) - 1));
                edited[at] = static_cast<char>(attempt % 2 == 0 ? random.integer(0, 5) : random.integer(0, 255));
                const patrol_result result = run.restore(edited + checksumOf(edited));
                QVERIFY(result == PATROL_OK || result == PATROL_ERROR_SAVE_DAMAGED);
                ++(result == PATROL_OK ? played : refused);
                play(game, run, result == PATROL_OK ? 5 : 0);
            }
        }
        QVERIFY(refused > 100 && played > 100);
    }
};

QTEST_APPLESS_MAIN(RandomCallsTest)
#include "random_calls_test.moc"
