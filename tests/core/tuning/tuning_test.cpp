#include "core/tuning/tuning.h"
#include "tests/core/support/analysis_levels.h"
#include "tests/core/support/design_levels.h"

#include <QTest>

using namespace patrol;
using namespace patrol::test;

namespace {

std::optional<double> leewayAfter(const Tuning& tuning, Level level)
{
    applyChanges(tuning.changes, level);
    return rateLevel(staged(std::move(level)), {}, RatingDetail::Leeway).leeway;
}

/// A guard who never moves stares across the only doorway.
Level blockedRooms()
{
    Level level = threeRooms();
    addWatcher(level, {17, 5}, 0, 7, 60);
    return level;
}

} // namespace

class TuningTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTargetIsMetEitherWayWithoutMovingAnything()
    {
        const Level level = threeGuardedRooms();
        const double before = *leewayAfter({}, level);
        for (const LeewayTarget target : {LeewayTarget{before * 1.7}, {before * 0.6}}) {
            const Tuning tuning = tuneLevel(staged(level), target);
            QCOMPARE(tuning.before, before);
            QVERIFY2(target.isMetBy(tuning.leeway), describe(tuning, level).c_str());
            QCOMPARE(leewayAfter(tuning, level), tuning.leeway);
            QVERIFY(!tuning.changes.empty() && tuning.changes.size() <= 2);
            for (const Adjustment& change : tuning.changes)
                QVERIFY(change.parameter.field < Parameter::Field::X);
        }
    }

    void aTargetThatIsMetAlreadyChangesNothing()
    {
        const Level level = threeGuardedRooms();
        QVERIFY(tuneLevel(staged(level), {*leewayAfter({}, level)}).changes.empty());
    }

    void theThreadsMakeNoDifference()
    {
        const auto tuned = [](int jobs) { return tuneLevel(staged(threeGuardedRooms()), {3}, {.jobs = jobs}).changes; };
        QVERIFY(!tuned(1).empty() && tuned(1) == tuned(5));
    }

    void lockedThingsStay()
    {
        Level level = threeGuardedRooms();
        level.routes.front().locked = true;
        const TuningOptions moving{{.movesWaypoints = true}};
        const Tuning tuning = tuneLevel(staged(level), {4}, moving);
        QVERIFY(!tuning.changes.empty());
        for (const Adjustment& change : tuning.changes)
            QVERIFY(!change.parameter.isOfRoute());

        level.guards.front().locked = true;
        const Tuning none = tuneLevel(staged(level), {4}, moving);
        QVERIFY(none.changes.empty());
        QCOMPARE(whyNotTuned(none, {4}, staged(level), moving), "Every guard is locked.");
    }

    void waypointsAreProposedOnlyWhenAllowed()
    {
        const auto stage = staged(threeGuardedRooms());
        const Rating rating = rateLevel(stage, {}, RatingDetail::Leeway);
        for (const bool moves : {false, true}) {
            Random random;
            const auto isMove = [](const Proposal& proposal) {
                return proposal.change.parameter.field >= Parameter::Field::X;
            };
            QCOMPARE(
                std::ranges::any_of(proposeChanges(*stage, rating, TuningDirection::Easier, {moves}, random), isMove),
                moves);
        }
    }

    void toMakeItHarderEveryGuardOnTheWayIsTriedEarly()
    {
        Level level = threeGuardedRooms();
        addSentry(level, {{26, 2}, {26, 8}}).speed = 1;
        const auto stage = staged(level);
        const Rating rating = rateLevel(stage, {}, RatingDetail::Leeway);
        Random random;
        const auto proposals = proposeChanges(*stage, rating, TuningDirection::Harder, {}, random);
        for (const std::size_t guard : {0U, 1U}) {
            QVERIFY(std::ranges::any_of(std::span(proposals).first(8), [&](const Proposal& proposal) {
                return proposal.change.parameter.guard == guard;
            }));
        }
    }

    void suggestionsGoTheWayAskedAndAreTrue()
    {
        const Level level = threeGuardedRooms();
        for (const TuningDirection direction : {TuningDirection::Easier, TuningDirection::Harder}) {
            std::size_t told = 0;
            const auto suggestions =
                suggestTunings(staged(level), direction, {}, {}, {}, [&](const Tuning&) { ++told; });
            QVERIFY(!suggestions.empty());
            QCOMPARE(told, suggestions.size());
            for (const Tuning& tuning : suggestions) {
                QVERIFY(tuning.leeway && tuning.leeway != tuning.before);
                QCOMPARE(tuning.leeway > tuning.before, direction == TuningDirection::Easier);
                QCOMPARE(leewayAfter(tuning, level), tuning.leeway);
            }
        }
    }

    void withNoWayItSuggestsWhatOpensOne()
    {
        const Level level = blockedRooms();
        const auto suggestions = suggestTunings(staged(level), TuningDirection::Easier);
        QVERIFY(!suggestions.empty());
        QVERIFY(!suggestions.front().before && leewayAfter(suggestions.front(), level));
        QVERIFY(QString::fromStdString(describe(suggestions.front(), level)).contains("a way opens"));
        QVERIFY(suggestTunings(staged(level), TuningDirection::Harder).empty());
    }

    void whereNoTimingOpensAWayTheGuardWhoMustGoIsNamed()
    {
        Level level = threeGuardedRooms();
        addWatcher(level, {8.5, 5}, 0, 3, 360);
        level.guards.back().name = "Doorman";
        const auto suggestions = suggestTunings(staged(level), TuningDirection::Easier, {.effort = Effort::Quick});
        QCOMPARE(suggestions.size(), 1U);
        QCOMPARE(suggestions.front().removed, std::vector<std::size_t>{1});
        QCOMPARE(suggestions.front().leeway, leewayAfter({}, threeGuardedRooms()));
        QVERIFY(QString::fromStdString(whyNotTuned({}, {1}, staged(level), {})).contains("Doorman is removed"));

        level.guards.back().locked = true;
        QVERIFY(!findRemoval(staged(level), {}, {}, {}));
    }

    void aLapThatFallsOutOfStepSaysSo()
    {
        Level level = threeGuardedRooms();
        addSentry(level, {{26, 2}, {26, 8}});
        level.routes.front().lap = 12;
        level.routes.back().lap = 8;
        const auto saysSo = [&](double lap) {
            return describe(Adjustment{{Parameter::Field::Lap, 0}, 12, lap}, level)
                .ends_with("out of step with the others");
        };
        QVERIFY(saysSo(14.3) && !saysSo(16));
    }

    void changesAreToldInWordsAndInTheFilesTerms()
    {
        Level level = threeGuardedRooms();
        level.guards.front().name = "Warden";
        level.routes.front().points[1].wait = {1, 2};
        const Adjustment longer{{Parameter::Field::Wait, 0, 1}, 1, 1.5};
        QCOMPARE(describe(Tuning{{longer}, 0.3, 1.1}, level),
                 "Warden waits 0.5 s longer at waypoint 1: leeway 0.3 s becomes 1.1 s");
        const FieldChange field = fieldChangeOf(longer, level);
        QCOMPARE(field.subject, level.routes.front().name);
        QCOMPARE(field.field, "points[1].wait");
        QVERIFY(field.to == Json(Json::Array{1.5, 2.5}));
        applyChanges({&longer, 1}, level);
        QVERIFY(level.routes.front().points[1].wait == (Wait{1.5, 2.5}));
    }

    void theToleranceIsAFifthOrATenthOfASecond()
    {
        QVERIFY(LeewayTarget{0.3}.isMetBy(0.4) && !LeewayTarget{0.3}.isMetBy(0.45));
        QVERIFY(LeewayTarget{2}.isMetBy(1.6) && !LeewayTarget{2}.isMetBy(1.55));
        QVERIFY(!LeewayTarget{0}.isMetBy(std::nullopt));
    }
};

QTEST_GUILESS_MAIN(TuningTest)
#include "tuning_test.moc"
