#include "core/analysis/checks/checks.h"
#include "core/analysis/coverage/coverage.h"
#include "core/analysis/rating/rating.h"
#include "core/analysis/tracks/tracks.h"
#include "tests/core/support/analysis_levels.h"

#include <QTest>

#include <functional>
#include <future>

using namespace patrol;
using namespace patrol::test;

namespace {

struct Answers {
    std::vector<CellCoverage> cells;
    double meanIdleness = 0;
    std::vector<Vec2> earliestWay;
    std::optional<double> leeway;
    std::vector<Vec2> forgivingWay;

    bool operator==(const Answers&) const = default;
};

Answers answersFor(const std::shared_ptr<const Stage>& stage, double seconds, const AnalysisCache& cache)
{
    const Scope scope{.seconds = seconds, .cell = 0.5};
    const Coverage coverage = measureCoverage(stage, scope, CoverageDetail::Intervals, {}, cache);
    Answers answers{coverage.cells, coverage.meanIdleness};
    if (const auto way = findSneakWay(stage, scope, {}, cache).way)
        answers.earliestWay = way->places;
    const Rating rating = rateLevel(stage, {scope}, RatingDetail::Leeway, {}, cache);
    answers.leeway = rating.leeway;
    if (rating.leeway)
        answers.forgivingWay = rating.ways.front().way.places;
    return answers;
}

std::vector<std::string> problemsOf(const std::shared_ptr<const Stage>& stage, const AnalysisCache& cache)
{
    std::vector<std::string> messages;
    for (const Problem& problem : checkLevel(stage, {.seconds = 20}, {}, cache, SearchForFixes::No).problems)
        messages.push_back(problem.message);
    return messages;
}

void editAtRandom(Level& level, Random& random)
{
    const auto any = [&](auto& list) -> auto& {
        return list[static_cast<std::size_t>(random.integer(0, static_cast<int>(list.size()) - 1))];
    };
    const auto nudge = [&](Vec2& place) {
        place = level.bounds.clamped(place + Vec2{random.between(-1, 1), random.between(-1, 1)});
    };
    std::vector<std::function<void()>> edits{
        [&] { nudge(any(any(level.routes).points).at); },
        [&] { nudge(any(any(level.routes).points).at); },
        [&] { any(any(level.routes).points).wait = {0.5, random.between(0.5, 3)}; },
        [&] { any(level.guards).delay = random.between(0, 3); },
        [&] { any(level.guards).speed = random.between(1, 3); },
        [&] { any(level.guards).sight.range = random.between(2, 6); },
        [&] { any(level.behaviours).sight.angle = random.between(30, 200); },
        [&] { any(any(level.behaviours).states).alarm = 30; },
        [&] { nudge(any(any(level.walls).points)); },
        [&] { any(level.walls).blocks = static_cast<Blocks>(random.integer(0, 2)); },
        [&] { level.seed = static_cast<Seed>(random.integer(1, 3)); },
        [&] { nudge(level.player->position); },
        [&] { level.player->radius = random.between(0.2, 0.4); },
        [&] { level.player->speed = random.between(3, 8); },
        [&] { nudge(level.goal->position); },
        [&] { std::swap(any(level.guards), any(level.guards)); },
        [&] { level.guards.resize(std::max<std::size_t>(3, level.guards.size() - 1)); },
        [&] { nudge(any(any(level.zones).points)); },
        [&] { any(level.zones).kind = static_cast<ZoneKind>(random.integer(0, 4)); },
        [&] { nudge(any(level.lights).position); },
        [&] { nudge(any(any(level.doors).points)); },
        [&] { any(level.doors).reach = random.between(0.5, 2); },
    };
    any(edits)();
}

} // namespace

class AnalysisCacheTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cachedAnswersAreThoseFromNothing()
    {
        int withLeeway = 0;
        for (Seed seed = 1; seed <= 4; ++seed) {
            Random random(seed, "edits");
            Level level = randomModernHeist(seed);
            level.tickRate = 20;
            const AnalysisCache cache;
            auto stage = staged(level);
            for (int edit = 0; edit < 14; ++edit) {
                const double seconds = random.integer(0, 3) == 0 ? 35 : 20;
                const Answers cached = answersFor(stage, seconds, cache);
                const QString place = QString("seed %1, edit %2").arg(seed).arg(edit);
                QVERIFY2(cached == answersFor(staged(level), seconds, {}), qPrintable(place));
                if (edit % 7 == 6)
                    QVERIFY2(problemsOf(stage, cache) == problemsOf(staged(level), {}), qPrintable(place));
                withLeeway += cached.leeway ? 1 : 0;
                editAtRandom(level, random);
                stage = std::make_shared<const Stage>(std::make_shared<const Level>(level), stage->sharedTerrain());
            }
        }
        QVERIFY(withLeeway > 12);
    }

    void cachedMissionsAreThoseFromNothing()
    {
        int withLeeway = 0;
        for (const Seed seed : {2, 3, 5}) {
            Random random(seed, "edits");
            Level level = randomMission(seed);
            level.tickRate = 10;
            const AnalysisCache cache;
            auto stage = staged(level);
            for (std::size_t edit = 0; edit < 6; ++edit) {
                const Answers cached = answersFor(stage, 25, cache);
                QVERIFY2(cached == answersFor(staged(level), 25, {}),
                         qPrintable(QString("seed %1, edit %2").arg(seed).arg(edit)));
                withLeeway += cached.leeway ? 1 : 0;
                if (edit % 2 == 0)
                    level.items[edit / 2].position.y = random.between(1, 15);
                else
                    editAtRandom(level, random);
                stage = std::make_shared<const Stage>(std::make_shared<const Level>(level), stage->sharedTerrain());
            }
        }
        QVERIFY(withLeeway > 5);
    }

    void onlyTheEditedGuardIsRunAgain()
    {
        const AnalysisCache cache;
        const auto stage = staged(randomHeist(1));
        Level level = stage->level();
        const Tracks before = trackGuards(*stage, 1, 600, cache, {});
        level.routes[1].points[0].at.x += 0.5;
        const Tracks after =
            trackGuards(Stage(std::make_shared<const Level>(level), stage->sharedTerrain()), 1, 600, cache, {});
        for (std::size_t guard = 0; guard < before.size(); ++guard)
            QCOMPARE(before[guard] == after[guard], guard != 1);
    }

    void threadsCanShareIt()
    {
        const auto stage = staged(randomModernHeist(2));
        const AnalysisCache cache;
        auto other = std::async(std::launch::async, answersFor, stage, 20, cache);
        const Answers own = answersFor(stage, 20, cache);
        QVERIFY(own == other.get());
    }

    void oldValuesMakeRoomForNew()
    {
        struct Key {
            int number;
            std::size_t hash() const { return 0; }
            bool operator==(const Key&) const = default;
        };
        struct Heavy {
            std::size_t footprint() const { return std::size_t{100} << 20U; }
        };
        const AnalysisCache cache;
        cache.keep(Key{1}, Heavy{});
        cache.keep(Key{2}, Heavy{});
        QVERIFY(cache.find<Heavy>(Key{1}));
        cache.keep(Key{3}, Heavy{});
        QVERIFY(cache.find<Heavy>(Key{1}) && !cache.find<Heavy>(Key{2}) && cache.find<Heavy>(Key{3}));
    }
};

QTEST_APPLESS_MAIN(AnalysisCacheTest)
#include "analysis_cache_test.moc"
