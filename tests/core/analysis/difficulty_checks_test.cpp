#include "core/analysis/checks/checks.h"
#include "tests/core/support/analysis_levels.h"

#include <QTest>

using namespace patrol;
using namespace patrol::test;

namespace {

QString rulesBroken(const Level& level)
{
    QStringList rules;
    for (const Problem& problem : checkLevel(staged(level)).problems)
        rules << QString::fromUtf8(problem.rule.data(), std::ssize(problem.rule)) +
                     (problem.severity == Severity::Error ? "!" : "");
    return rules.join(", ");
}

} // namespace

class DifficultyChecksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void fairLevelHasNone() { QCOMPARE(rulesBroken(corridorWatchedButFor(4)), ""); }

    void wayTooTightForAPerson()
    {
        QCOMPARE(rulesBroken(corridorWatchedButFor(1.8)), "way-too-tight");
        QCOMPARE(rulesBroken(corridorWatchedButFor(1.48)), "way-too-tight"); // Only with no clearance.
        QCOMPARE(rulesBroken(corridorWatchedButFor(0.5)), "");
    }

    void goalThatNeedsNoTiming()
    {
        Level level = corridorWatchedButFor(4);
        level.behaviours[0].sight.range = 1;
        QCOMPARE(rulesBroken(level), "no-timing-needed");
        level.guards.clear();
        level.routes.clear();
        QCOMPARE(rulesBroken(level), "");
    }

    void guardsTooSlowToCatch()
    {
        Level level = corridorWatchedButFor(4);
        level.guards[1].speed = 2;
        QCOMPARE(rulesBroken(level), "player-uncatchable");
        QVERIFY(checkLevel(staged(level)).problems.at(0).message.ends_with("chases at 3.6 against the player's 4."));
        level.goal.reset();
        QCOMPARE(rulesBroken(level), "");
    }
};

QTEST_APPLESS_MAIN(DifficultyChecksTest)
#include "difficulty_checks_test.moc"
