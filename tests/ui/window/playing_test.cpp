#include "tests/core/support/run_patrol.h"
#include "tests/ui/support/editor_driver.h"
#include "tests/ui/support/panel_driver.h"
#include "tests/ui/support/test_environment.h"
#include "ui/timeline/event_log.h"
#include "ui/timeline/timeline_view.h"

#include <QComboBox>
#include <QJsonArray>
#include <QJsonObject>
#include <QTest>

#include <optional>

using namespace patrol;
using namespace patrol::test;

namespace {

/// The player covers a unit a tick, far from anybody.
constexpr const char* openField = R"("player": {"position": [0, 0], "speed": 60},
    "routes": [{"name": "beat", "mode": "pingpong", "points": [[-45, -45], [45, -45]]}],
    "guards": [{"name": "Ann", "route": "beat", "speed": 6}])";

/// Patrol1 discovers at tick 25 and drops at 74, for 7 points. Patrol2 discovers at 157 and catches at 196.
void openDodgingRun(Editor& editor)
{
    editor.window().open(sourceFile("tests/core/simulation/samples/dodge.patrol.json"));
    editor.window().open(sourceFile("tests/core/simulation/samples/dodge.replay.json"));
}

void stepHolding(Editor& editor, Qt::Key key, int ticks)
{
    editor.hold(key);
    editor.key(Qt::Key_Period, ticks);
    editor.letGo(key);
}

void playFlatOut(Editor& editor)
{
    editor.key(Qt::Key_BracketRight, 4);
    editor.key(Qt::Key_F5);
}

void scrubTo(Editor& editor, Tick tick)
{
    const ui::TimelineView& timeline = editor.parts().timeline.view();
    editor.mouse(QTest::MouseClick, *timeline.viewport(), {timeline.xOf(tick), 4});
}

QStringList loggedEvents(Editor& editor)
{
    const auto* log = editor.window().findChild<ui::EventLog*>();
    QStringList lines;
    for (int row = 0; row < log->topLevelItemCount(); ++row)
        lines << log->topLevelItem(row)->text(1);
    return lines;
}

QString playerPlace(Editor& editor)
{
    return textOf(editor.world().player().value().position);
}

} // namespace

class PlayingTest : public QObject {
    Q_OBJECT

    std::optional<TestEnvironment> m_environment;

private Q_SLOTS:
    void init() { m_environment.emplace(); }
    void cleanup() { m_environment.reset(); }

    void arrowsAndLettersMoveThePlayer()
    {
        Editor editor(openField);
        const std::initializer_list<std::pair<Qt::Key, const char*>> moves{
            {Qt::Key_Right, "2,0"}, {Qt::Key_Down, "2,2"}, {Qt::Key_Left, "0,2"}, {Qt::Key_Up, "0,0"},
            {Qt::Key_D, "2,0"},     {Qt::Key_S, "2,2"},    {Qt::Key_A, "0,2"},    {Qt::Key_W, "0,0"}};
        for (const auto& [key, place] : moves) {
            stepHolding(editor, key, 2);
            QCOMPARE(playerPlace(editor), place);
        }
        editor.key(Qt::Key_Period);
        QCOMPARE(playerPlace(editor), "0,0");
        QCOMPARE(editor.reading("time"), "0:00.28");
        editor.key(Qt::SHIFT | Qt::Key_F5);
        QCOMPARE(editor.world().tick(), 0);
        QVERIFY(editor.parts().playback.replay().inputs.empty());
    }

    void shiftHalvesTheSpeedAndPlayingLeavesTheLevelAlone()
    {
        Editor editor(openField);
        const Level before = editor.level();
        editor.key(Qt::CTRL | Qt::Key_A); // Arrows must not nudge this.
        editor.key(Qt::Key_F5);
        editor.hold(Qt::Key_Right, Qt::ShiftModifier);
        QTRY_VERIFY(editor.world().player()->position.x > 0);
        editor.key(Qt::Key_Escape);
        QVERIFY(!editor.parts().playback.isPlaying());
        QCOMPARE(textOf(editor.parts().playback.replay().inputs.at(0).direction), "0.5,0");
        editor.hold(Qt::Key_Right); // As a key that is still down repeats.
        editor.letGo(Qt::Key_Right);
        QVERIFY(editor.level() == before);
        QVERIFY(!editor.window().isWindowModified());
    }

    void aToolOrADialogPausesTheRun()
    {
        Editor editor(R"("player": {"position": [0, 0]})");
        editor.parts().document.edit("", [](Level& level) { level.player->throws = 3; });
        editor.key(Qt::Key_F5);
        editor.key(Qt::Key_P);
        editor.clickEach({{10, 10}, {20, 10}});
        editor.key(Qt::Key_F5);
        QCOMPARE(textOf(editor.level().routes.at(0)), "10,10 20,10");
        QVERIFY(editor.parts().playback.isPlaying());
        m_environment->expect([&](QDialog&) { QVERIFY(!editor.parts().playback.isPlaying()); });
        editor.key(Qt::CTRL | Qt::Key_S);
    }

    void theStatusBarSaysWhatToPlayFor()
    {
        Editor editor;
        for (const auto& [advice, tool] :
             {std::pair{"press Y", Qt::Key_Y}, {"no goal (O)", Qt::Key_O}, {"Reach the goal", Qt::Key_V}}) {
            editor.key(Qt::Key_F5);
            QVERIFY2(editor.reading("hint").contains(advice), qPrintable(editor.reading("hint")));
            editor.key(tool);
            editor.click({20.0 * editor.undoSteps(), 0});
            editor.world();
        }
    }

    void aCameraIsNotThereToBeOutwitted()
    {
        Editor editor(
            R"("guards": [{"name": "a", "position": [0, 0]}, {"name": "b", "position": [5, 5], "behaviour": "camera"}])");
        QCOMPARE(editor.reading("outwitted"), "0 / 1");
    }

    void aCatchEndsTheRunAndOneKeyTriesAgain()
    {
        Editor editor;
        openDodgingRun(editor);
        playFlatOut(editor);
        QTRY_COMPARE(editor.notice(), "Caught by Patrol2");
        QCOMPARE(editor.world().tick(), 196);
        QVERIFY(!editor.parts().playback.isPlaying());
        QCOMPARE(editor.reading("score"), "7");
        QCOMPARE(editor.reading("outwitted"), "1 / 2");
        QCOMPARE(loggedEvents(editor), (QStringList{"Patrol1 discovers the player", "Patrol1 drops the chase (+7)",
                                                    "Patrol2 discovers the player", "Patrol2 catches the player"}));
        editor.key(Qt::Key_R);
        QVERIFY(editor.parts().playback.isPlaying());
        QCOMPARE(editor.notice(), "");
        QCOMPARE(editor.reading("score"), "0");
        QCOMPARE(loggedEvents(editor), QStringList());
    }

    void theOutcomeIsSaidInTheMarginUnderTheLevel()
    {
        Editor editor;
        openDodgingRun(editor);
        playFlatOut(editor);
        QTRY_COMPARE(editor.notice(), "Caught by Patrol2");
        ui::Canvas& canvas = editor.parts().canvas;
        const QImage said = canvas.view.viewport()->grab().toImage();
        canvas.notices.hide();
        const QImage bare = canvas.view.viewport()->grab().toImage();
        const QRect overMargin = said.rect().adjusted(0, 0, 0, -30);
        QVERIFY(said != bare);
        QVERIFY(said.copy(overMargin) == bare.copy(overMargin));
    }

    void reachingTheGoalIsAnEscape()
    {
        Editor editor(openField + std::string(R"(, "goal": {"position": [0, 10]})"));
        editor.key(Qt::Key_F5);
        editor.hold(Qt::Key_S);
        QTRY_COMPARE(editor.notice(), "Escaped!");
        editor.letGo(Qt::Key_S);
        QCOMPARE(loggedEvents(editor), QStringList{"The player escapes"});
    }

    void scrubbingBeforeAnyPlayShowsWhereGuardsWillBe()
    {
        Editor editor(openField);
        scrubTo(editor, 600);
        const Tick tick = editor.world().tick();
        QVERIFY(std::abs(tick - 600) < 10);
        QVERIFY(distance(editor.world().guard(0).position, {-45 + static_cast<double>(tick) / 10, -45}) < 0.2);
        editor.key(Qt::Key_Comma);
        QCOMPARE(editor.world().tick(), tick - 1);

        // Only looking ahead is no run, so new guards go into the level.
        editor.choose("randomise-again");
        QCOMPARE(editor.undoSteps(), 1);
    }

    void scrubbingGivesTheStateThatPlayingDoes()
    {
        Editor editor;
        openDodgingRun(editor);
        scrubTo(editor, 180);
        scrubTo(editor, 110);
        const Tick tick = editor.world().tick();
        const std::uint64_t scrubbed = editor.world().hash();
        QCOMPARE(editor.reading("score"), "7");
        editor.key(Qt::Key_Home);
        QCOMPARE(editor.reading("score"), "0");
        editor.key(Qt::Key_Period, static_cast<int>(tick));
        QCOMPARE(editor.world().hash(), scrubbed);
        QCOMPARE(editor.reading("score"), "7");
    }

    void aKeyTakesThePlayerOverFromAnyMoment()
    {
        Editor editor(openField);
        stepHolding(editor, Qt::Key_Right, 10);
        editor.key(Qt::Key_Comma, 6);
        editor.key(Qt::Key_Period); // Still as recorded.
        stepHolding(editor, Qt::Key_Down, 2);
        QCOMPARE(playerPlace(editor), "5,2");
        QCOMPARE(editor.parts().playback.recordedUntil(), 8); // With the tick in which the key is let go.
    }

    void pastTheRecordingsEndScrubbingAndPlayingAgree()
    {
        Editor editor(openField);
        stepHolding(editor, Qt::Key_Right, 5);
        editor.parts().playback.seek(15);
        QCOMPARE(playerPlace(editor), "5,0");
        const std::uint64_t scrubbed = editor.world().hash();
        editor.key(Qt::Key_Home);
        editor.key(Qt::Key_Period, 15);
        QCOMPARE(editor.world().hash(), scrubbed);
    }

    void clickingAnEventGoesThereAndExplainsIt()
    {
        Editor editor;
        openDodgingRun(editor);
        QTRY_COMPARE(editor.reading("verdict"), "Patrol2 catches the player at 0:03.27.");
        const ui::TimelineView& timeline = editor.parts().timeline.view();
        editor.mouse(QTest::MouseClick, *timeline.viewport(), {timeline.xOf(74), timeline.rulerRect().bottom() - 8.0});
        QCOMPARE(editor.world().tick(), 74);
        QCOMPARE(editor.notice(), "Patrol1 drops the chase (+7)");

        auto* log = editor.window().findChild<ui::EventLog*>();
        log->scrollToTop();
        editor.mouse(QTest::MouseClick, *log->viewport(), log->visualItemRect(log->topLevelItem(0)).center());
        QCOMPARE(editor.world().tick(), 25);
        const QString words = editor.parts().canvas.notices.notice().value().body;
        for (const char* part : {"tick 25", "sees the player", " away, ", "°", "sight line"})
            QVERIFY2(words.contains(part), qPrintable(words));
    }

    void aTremblingClickOnAMarkStillExplainsIt()
    {
        Editor editor;
        openDodgingRun(editor);
        QTRY_VERIFY(editor.parts().playback.forecast().ending());
        const ui::TimelineView& timeline = editor.parts().timeline.view();
        const QPointF mark(timeline.xOf(74), timeline.rulerRect().bottom() - 8.0);
        editor.mouse(QTest::MousePress, *timeline.viewport(), mark);
        editor.mouse(QTest::MouseMove, *timeline.viewport(), mark + QPointF(2, 1), Qt::NoButton);
        editor.mouse(QTest::MouseRelease, *timeline.viewport(), mark + QPointF(2, 1));
        QCOMPARE(editor.world().tick(), 74);
        QCOMPARE(editor.notice(), "Patrol1 drops the chase (+7)");
    }

    void editingWhilePausedKeepsTheMoment()
    {
        Editor editor(R"("player": {"position": [0, 0], "speed": 6},
            "guards": [{"name": "Ann", "position": [0, -30], "speed": 30}])");
        stepHolding(editor, Qt::Key_Right, 40);
        editor.key(Qt::Key_Period);
        const std::uint64_t before = editor.world().hash();

        editor.press({0, -30});
        editor.moveTo({0, -5});
        QTRY_COMPARE(editor.notice(), "Caught by Ann"); // Before the button is let go.
        editor.release({0, -20});
        QCOMPARE(editor.world().tick(), 41);
        QCOMPARE(playerPlace(editor), "4,0");
        QTRY_VERIFY(editor.reading("verdict").startsWith("Nobody catches"));
        editor.key(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(editor.world().hash(), before);
    }

    void aGuardWhoJoinsLaterIsNamedFromTheStart()
    {
        Editor editor(R"("player": {"position": [0, 0]})");
        editor.window().open(m_environment->write("late.replay.json", R"({"format": "patrol-replay", "version": 1,
            "ticks": 70, "inputs": [[1, 0, 0]],
            "addedGuards": [{"tick": 60, "speed": 6, "points": [[7, 0], [20, 0], [20, 20]]}]})"));
        QTRY_VERIFY(editor.reading("verdict").startsWith("Patrol1 catches"));
        QCOMPARE(editor.world().guardCount(), 0U);
        // The catch comes after the recording's end.
        QCOMPARE(loggedEvents(editor), QStringList({"Patrol1 discovers the player", "Patrol1 catches the player"}));
    }

    void aShortRunGetsTheTimelinesWholeWidth()
    {
        Editor editor;
        openDodgingRun(editor);
        const ui::TimelineView& timeline = editor.parts().timeline.view();
        const auto lastSecondShown = [&] {
            return qRound((timeline.viewport()->width() - 10 - timeline.xOf(0)) / (timeline.xOf(60) - timeline.xOf(0)));
        };
        QTRY_COMPARE(lastSecondShown(), 10);
        editor.key(Qt::SHIFT | Qt::Key_F5);
        QCOMPARE(lastSecondShown(), 60);
    }

    void speedsRunFromATenthToSixteen()
    {
        Editor editor(openField);
        const auto* box = editor.window().findChild<QComboBox*>("speed");
        editor.key(Qt::Key_BracketLeft, 10);
        QCOMPARE(box->currentText(), "0.1×");
        editor.key(Qt::Key_BracketRight, 10);
        QCOMPARE(box->currentText(), "16×");
        chooseOption(editor.window(), "speed", "2×");
        QCOMPARE(editor.parts().playback.speed(), 2.0);
    }

    void aSavedReplayGivesTheSameResultOnTheCommandLine()
    {
        Editor editor(openField);
        m_environment->expectFileDialog("field");
        editor.key(Qt::CTRL | Qt::Key_S);
        stepHolding(editor, Qt::Key_Right, 5);
        editor.choose("randomise-again");
        QVERIFY(editor.world().guardCount() > 1);
        QCOMPARE(editor.level().guards.size(), 1U); // They joined this run only.
        stepHolding(editor, Qt::Key_Up, 10);
        m_environment->expectFileDialog("run");
        editor.choose("save-replay");

        const ProgramRun run = runPatrol({"simulate", "field.patrol.json", "--replay", "run.replay.json", "--ticks",
                                          QString::number(editor.world().tick()), "--json"},
                                         m_environment->path());
        QCOMPARE(run.errors, "");
        QCOMPARE(run.json()["hash"].toString().toULongLong(nullptr, 16), editor.world().hash());
        editor.choose("reset");
        QCOMPARE(editor.world().guardCount(), 1U);

        m_environment->expectFileDialog("run.replay.json");
        editor.choose("open-replay");
        QCOMPARE(editor.messages(), "");
        editor.drag({0, -45}, {0, -35});
        m_environment->expectFileDialog("run.replay.json");
        editor.choose("open-replay");
        QVERIFY2(editor.messages().contains("different version"), qPrintable(editor.messages()));
    }

    void aGamesReplayPlaysAndCanBeTakenOver()
    {
        Editor editor(openField);
        editor.window().open(m_environment->write("game.replay.json", R"({"format": "patrol-replay", "version": 2,
            "moves": [[1, 5, 5], [3, 7, 5, "loud"], [6, 20, 20]], "noises": [[2, 9, 9, 4]]})"));
        editor.key(Qt::Key_Period, 3);
        QCOMPARE(playerPlace(editor), "7,5");
        QTRY_COMPARE(loggedEvents(editor), QStringList{"The game makes a noise"});
        QTRY_VERIFY(editor.reading("verdict").startsWith("Nobody catches"));
        stepHolding(editor, Qt::Key_Right, 2);
        editor.key(Qt::Key_Period, 4);
        QCOMPARE(playerPlace(editor), "9,5");
    }

    void theLastInputOfAReplayWithNoLengthHolds()
    {
        Editor editor(openField);
        editor.window().open(m_environment->write(
            "short.replay.json", R"({"format": "patrol-replay", "version": 1, "inputs": [[1, 1, 0]]})"));
        editor.key(Qt::Key_Period, 5);
        QCOMPARE(playerPlace(editor), "5,0");
    }

    void aBadReplayLeavesTheRunAsItWas()
    {
        Editor editor(openField);
        stepHolding(editor, Qt::Key_Right, 3);
        m_environment->expectMessage();
        editor.window().open(m_environment->write("bad.replay.json", "{"));
        QVERIFY(m_environment->lastMessage().contains("bad.replay.json"));
        QCOMPARE(playerPlace(editor), "3,0");
    }
};

QTEST_MAIN(PlayingTest)
#include "playing_test.moc"
