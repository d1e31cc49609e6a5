#include "tests/ui/support/editor_driver.h"
#include "tests/ui/support/test_environment.h"
#include "ui/timeline/timeline_view.h"

#include <QProgressBar>
#include <QTest>

using namespace patrol;
using namespace patrol::test;

namespace {

/// Enough for half of the run to take minutes on any machine.
constexpr Tick longRun = 5'000'000;

/// Guards who pace far from the player.
std::string crowd()
{
    std::string members = R"("player": {"position": [0, 0], "speed": 60},
        "routes": [{"name": "beat", "mode": "pingpong", "points": [[-45, -45], [45, -45]]}],
        "guards": [{"name": "Ann", "position": [40, 40]})";
    for (int guard = 0; guard < 2000; ++guard)
        members += R"(, {"route": "beat", "name": "g)" + std::to_string(guard) + "\"}";
    return members + "]";
}

void clickTimeline(Editor& editor, Tick tick)
{
    const ui::TimelineView& timeline = editor.parts().timeline.view();
    editor.mouse(QTest::MouseClick, *timeline.viewport(), {timeline.xOf(tick), 4});
}

bool showsProgress(Editor& editor)
{
    return editor.window().findChild<QProgressBar*>("seek-progress")->isVisible();
}

void startFarSeek(Editor& editor)
{
    editor.parts().playback.open({.ticks = longRun});
    clickTimeline(editor, longRun / 2);
    QTRY_VERIFY(showsProgress(editor));
}

std::uint64_t hashAfterPlaying(const ui::Playback& playback)
{
    World world(playback.stage(), playback.stage()->level().seed);
    while (world.tick() < playback.world().tick())
        world.step(playback.replay());
    return world.hash();
}

} // namespace

/// A seek that held the GUI thread would make these tests run out of time.
class SeekingTest : public QObject {
    Q_OBJECT

    std::optional<TestEnvironment> m_environment;

private Q_SLOTS:
    void init() { m_environment.emplace(); }
    void cleanup() { m_environment.reset(); }

    void aFarSeekShowsProgressAndEscStopsItWhereItIs()
    {
        Editor editor(crowd());
        const ui::Playback& playback = editor.parts().playback;
        startFarSeek(editor);
        QCOMPARE(playback.world().tick(), 0);
        const Tick reached = playback.farSeekReached().value();

        editor.key(Qt::Key_Escape);
        QTRY_VERIFY(!showsProgress(editor));
        QVERIFY(playback.world().tick() >= reached && playback.world().tick() < longRun / 4);
        QCOMPARE(playback.destination(), playback.world().tick());
        QCOMPARE(playback.world().hash(), hashAfterPlaying(playback));
    }

    void aLaterSeekReplacesAFarOne()
    {
        Editor editor(crowd());
        ui::Playback& playback = editor.parts().playback;
        startFarSeek(editor);
        bool hasArrived = false;
        playback.seek(longRun, [&] { hasArrived = true; });
        playback.seek(40);
        editor.key(Qt::Key_Comma, 3);
        QTRY_COMPARE(playback.world().tick(), 37);
        QVERIFY(!hasArrived);
        QVERIFY(!showsProgress(editor));
        QCOMPARE(playback.world().hash(), hashAfterPlaying(playback));
    }

    void editingResettingAndClosingDoNotWaitForIt()
    {
        Editor editor(crowd());
        const ui::Playback& playback = editor.parts().playback;
        startFarSeek(editor);
        editor.drag({40, 40}, {30, 40});
        editor.key(Qt::Key_Period);
        editor.key(Qt::Key_F5);
        QVERIFY(showsProgress(editor));

        editor.choose("reset");
        QVERIFY(!showsProgress(editor));
        QCOMPARE(textOf(editor.world().guard(0).position), "30,40");
        QCOMPARE(playback.world().tick(), 0);
        startFarSeek(editor);
    }

    void stoppingAfterAnEditShowsTheEditedLevel()
    {
        Editor editor(crowd());
        startFarSeek(editor);
        editor.drag({40, 40}, {30, 40});
        editor.window().findChild<QAction*>("stop-seeking")->trigger();
        QTRY_COMPARE(textOf(editor.parts().playback.world().guard(0).position), "30,40");
        QTRY_VERIFY(!showsProgress(editor));
    }

    void takingOverDoesNotWaitForTheForecast()
    {
        Editor editor(crowd());
        ui::Playback& playback = editor.parts().playback;
        playback.open({.ticks = longRun});
        editor.key(Qt::Key_Period);
        QVERIFY(playback.forecast().isWorking());
        editor.hold(Qt::Key_Right);
        editor.key(Qt::Key_Period, 2);
        editor.letGo(Qt::Key_Right);
        QCOMPARE(textOf(editor.world().player()->position), "2,0");
        QTRY_COMPARE_WITH_TIMEOUT(editor.reading("verdict"), "Nobody catches the player in 1:00.00.", 60'000);
    }

    void aCrowdAmongWallsPlaysAndIsTakenOverAsAnyLevel()
    {
        Editor editor(crowd() + R"(, "walls": [{"points": [[20, 20], [30, 20], [30, 30]]}])");
        const ui::Playback& playback = editor.parts().playback;
        editor.key(Qt::Key_F5);
        editor.hold(Qt::Key_Right);
        QTRY_VERIFY(playback.world().player()->position.x >= 5);
        editor.key(Qt::Key_Escape);
        editor.letGo(Qt::Key_Right);
        const Tick paused = editor.world().tick();
        QCOMPARE(playback.recordedUntil(), paused + 1); // With the tick in which the key is let go.
        editor.key(Qt::Key_Period);
        QCOMPARE(editor.world().tick(), paused + 1);
        QCOMPARE(playback.world().hash(), hashAfterPlaying(playback));
    }

    void theForecastOfALongRunComesInInstalments()
    {
        Editor editor(crowd());
        ui::Playback& playback = editor.parts().playback;
        playback.open({.ticks = longRun});
        QTRY_VERIFY(playback.forecast().knownUntil() > 0);
        QVERIFY(playback.forecast().isWorking());

        // This one starts from a keyframe of the forecast's.
        playback.seek(playback.forecast().knownUntil());
        playback.settle();
        QCOMPARE(playback.world().hash(), hashAfterPlaying(playback));
    }
};

QTEST_MAIN(SeekingTest)
#include "seeking_test.moc"
