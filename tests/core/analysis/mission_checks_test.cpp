#include "core/analysis/checks/checks.h"
#include "core/analysis/mission_reach.h"
#include "tests/core/support/analysis_levels.h"

#include <QTest>

#include <algorithm>

using namespace patrol;
using namespace patrol::test;

namespace {

/// Three rooms in a row, with a doorway at x = 10 and at x = 20. The player and the goal are in the first.
Level threeRooms(const std::string& firstKey, const std::string& secondKey)
{
    Level level = crossing({0, 0, 30, 10}, {2, 5}, {2, 2});
    level.player->speed = 4;
    for (const double x : {10.0, 20.0}) {
        addLine(level, {x, 0}, {x, 4});
        addLine(level, {x, 6}, {x, 10});
    }
    level.doors.push_back({{.name = "First"}, {{10, 4}, {10, 6}}, Blocks::Both, firstKey});
    level.doors.push_back({{.name = "Second"}, {{20, 4}, {20, 6}}, Blocks::Both, secondKey});
    return level;
}

Item& put(Level& level, const std::string& name, Vec2 place)
{
    return level.items.emplace_back(Item{{.name = name}, place});
}

std::vector<Problem> missionProblems(Level& level)
{
    static const QStringList rules{"goal-unreachable", "item-unreachable", "key-behind-door",
                                   "after-circle",     "link-to-nothing",  "switch-too-short"};
    assignIds(level);
    std::vector<Problem> problems = checkLevel(makeStage(level), {.seconds = 1}).problems;
    std::erase_if(problems, [](const Problem& one) { return !rules.contains(std::string(one.rule).c_str()); });
    return problems;
}

QString found(Level& level)
{
    QStringList lines;
    for (const Problem& problem : missionProblems(level)) {
        const char* mark = problem.severity == Severity::Error ? "! " : "? ";
        lines << QString::fromStdString(std::string(problem.rule) + mark + problem.subject);
    }
    return lines.join(", ");
}

QString foundAfterFixes(Level level)
{
    for (const Problem& problem : missionProblems(level)) {
        if (problem.fix)
            problem.fix->apply(level);
    }
    return found(level);
}

} // namespace

class MissionChecksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itemsAreOrderedByKeysAndByAfter()
    {
        Level level = threeRooms("red", "blue");
        put(level, "gold", {25, 5});
        put(level, "blue", {5, 8}).after = {"code"};
        put(level, "code", {15, 5});
        put(level, "red", {5, 2});
        QCOMPARE(found(level), "");
        QCOMPARE(MissionReach(makeStage(level)).order(), (std::vector<std::size_t>{3, 2, 1, 0}));
    }

    void aKeyBehindItsOwnDoorIsBroughtOut()
    {
        Level level = threeRooms("red", "");
        put(level, "red", {15, 5});
        put(level, "gold", {25, 5}).required = true;
        level.goal->position = {28, 8};
        QCOMPARE(found(level), "goal-unreachable! goal, key-behind-door! red, item-unreachable! gold");
        QCOMPARE(missionProblems(level).front().message,
                 "The goal is behind a locked door, and the player cannot get its key, red.");
        QCOMPARE(foundAfterFixes(level), "");
    }

    void aKeyThatWaitsForSomethingBehindItsDoorIsBehindItToo()
    {
        Level level = threeRooms("red", "");
        put(level, "red", {5, 5}).after = {"code"};
        put(level, "code", {15, 5});
        QCOMPARE(found(level), "key-behind-door! red, item-unreachable? code");
    }

    void aDoorOnAGuardsRoundNeedsNoKey()
    {
        Level level = threeRooms("red", "red");
        put(level, "red", {15, 8});
        addSentry(level, {{8, 2}, {8, 8}});
        QCOMPARE(found(level), "key-behind-door! red");
        level.routes[0].points[1].at = {14, 2};
        QCOMPARE(found(level), "");
    }

    void aCurtainLocksNothing()
    {
        Level level = threeRooms("red", "");
        put(level, "red", {15, 5});
        level.doors[0].blocks = Blocks::Sight;
        QCOMPARE(found(level), "");
    }

    void anItemInAWallIsReachedOnlyWithinItsRadius()
    {
        Level level = threeRooms("", "");
        addBlock(level, {13, 6, 4, 4});
        put(level, "coin", {15, 7});
        QCOMPARE(found(level), "item-unreachable? coin");
        put(level, "gold", {5, 5}).after = {"coin"};
        level.items.back().required = true;
        QCOMPARE(found(level), "item-unreachable! coin");
        QCOMPARE(foundAfterFixes(level), "");
        level.items[0].radius = 1.4;
        QCOMPARE(found(level), "");
    }

    void eachCircleIsReportedOnce()
    {
        Level level = threeRooms("", "");
        put(level, "a", {5, 2}).after = {"b"};
        put(level, "b", {5, 4}).after = {"c"};
        put(level, "c", {5, 6}).after = {"a"};
        put(level, "d", {5, 8}).after = {"a", "b"};
        put(level, "e", {7, 8}).after = {"e"};
        QCOMPARE(found(level), "after-circle! c, after-circle! e");
        QVERIFY(missionProblems(level).front().message.ends_with("c after a after b after c."));
        QCOMPARE(foundAfterFixes(level), "");
    }

    void linksToNothingAreRemoved()
    {
        Level level = threeRooms("lost", "");
        put(level, "a", {5, 2}).after = {"gone"};
        put(level, "b", {5, 4}).turnsOff = {"a"};
        QCOMPARE(found(level), "link-to-nothing! First, link-to-nothing! a, link-to-nothing? b");
        QCOMPARE(foundAfterFixes(level), "");
    }

    void aSwitchMustLastUntilThePlayerGetsThere()
    {
        // The light begins 19 from the switch, so 18.5 from its edge: 4.6 s.
        Level level = threeRooms("", "");
        level.lights.push_back({{.name = "lamp"}, {26, 5}, 3});
        put(level, "fuse", {4, 5}).turnsOff = {"lamp"};
        QCOMPARE(found(level), "");
        level.items[0].offFor = 4.4;
        QCOMPARE(found(level), "switch-too-short? fuse");
        QCOMPARE(foundAfterFixes(level), "");
        level.items[0].offFor = 4.9;
        QCOMPARE(found(level), "");
    }
};

QTEST_GUILESS_MAIN(MissionChecksTest)
#include "mission_checks_test.moc"
