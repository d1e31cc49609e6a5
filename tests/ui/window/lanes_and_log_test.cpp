#include "tests/ui/support/editor_driver.h"
#include "tests/ui/support/test_environment.h"
#include "ui/timeline/event_log.h"
#include "ui/timeline/timeline_view.h"

#include <QTest>

#include <algorithm>
#include <optional>

using namespace patrol;
using namespace patrol::test;

namespace {

bool hasLaneInView(Editor& editor, std::size_t guard)
{
    const ui::TimelineView& timeline = editor.parts().timeline.view();
    const QRect lane = timeline.laneRect(guard);
    return timeline.viewport()->rect().contains(lane) && !timeline.rulerRect().intersects(lane);
}

bool isLaneDrawnAt(Editor& editor, std::size_t guard, Tick tick)
{
    const ui::TimelineView& timeline = editor.parts().timeline.view();
    const QPoint pixel(qRound(timeline.xOf(tick)), timeline.laneRect(guard).center().y());
    return timeline.viewport()->grab().toImage().pixelColor(pixel) != timeline.palette().base().color();
}

/// The grey of the darkest pixel in a row's text.
int inkOfRow(const ui::EventLog& log, int row)
{
    const QImage picture = log.viewport()->grab(log.visualRect(log.model()->index(row, 1))).toImage();
    int darkest = 255;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x)
            darkest = std::min(darkest, qGray(picture.pixel(x, y)));
    }
    return darkest;
}

} // namespace

class LanesAndLogTest : public QObject {
    Q_OBJECT

    std::optional<TestEnvironment> m_environment;

private Q_SLOTS:
    void init() { m_environment.emplace(); }
    void cleanup() { m_environment.reset(); }

    void whileSteeringOnlyUndisturbedGuardsKeepTheirLanesAhead()
    {
        // Bob is too slow ever to catch the player.
        Editor editor(R"("player": {"position": [0, 0], "speed": 6},
            "routes": [{"name": "beat", "mode": "pingpong", "points": [[-45, -45], [45, -45]]}],
            "guards": [{"name": "Ann", "route": "beat", "speed": 6},
                       {"name": "Bob", "position": [13, 0], "speed": 0.01}])");
        editor.key(Qt::Key_F5);
        editor.hold(Qt::Key_Down);
        QTRY_VERIFY(editor.parts().playback.replay().controlsPlayer());
        editor.letGo(Qt::Key_Down);
        constexpr Tick ahead = 3300;
        QVERIFY(editor.parts().playback.forecast().knownUntil() < ahead);
        QTRY_VERIFY(isLaneDrawnAt(editor, 0, ahead) && isLaneDrawnAt(editor, 1, ahead));

        editor.hold(Qt::Key_Right);
        QTRY_VERIFY(editor.shownWorld().timesNoticed() > 0);
        editor.letGo(Qt::Key_Right);
        QVERIFY(editor.parts().playback.isPlaying());
        QVERIFY(isLaneDrawnAt(editor, 0, ahead));
        QVERIFY(!isLaneDrawnAt(editor, 1, ahead));
    }

    void noWaitEndsInTheMiddleOfANumber()
    {
        Editor editor;
        editor.choose("bank");
        const ui::RunLog& log = editor.parts().playback.forecast().log();
        QTRY_VERIFY_WITH_TIMEOUT(log.until() >= 3600, 60'000);
        const Itinerary& itinerary = *log.itinerary(0);
        const QFontMetrics metrics = editor.window().fontMetrics();
        for (const double pixelsPerTick : {0.1, 0.14, 0.2, 0.5}) {
            const ui::Lane lane{{0, 0, 2000, 19},         {0, pixelsPerTick}, *log.stage(),
                                editor.level().routes[0], itinerary,          log.until()};
            const std::vector<ui::Lane::Number> numbers = lane.numbers(metrics);
            QVERIFY(numbers.size() >= 5);
            for (const auto& [text, left] : numbers) {
                for (const RouteInterval& interval : itinerary.intervals()) {
                    const double edge = lane.axis.xOf(interval.from);
                    QVERIFY(edge < left || edge - 2 >= left + metrics.horizontalAdvance(text));
                }
            }
        }
    }

    void theBanksLanesAllFitAndANewGuardsComesIntoView()
    {
        Editor editor;
        editor.choose("bank");
        const std::size_t guards = editor.level().guards.size();
        QVERIFY(hasLaneInView(editor, 0) && hasLaneInView(editor, guards - 1));
        editor.key(Qt::Key_C);
        editor.click({8, 20});
        QCOMPARE(editor.world().guardCount(), guards + 1);
        QVERIFY(hasLaneInView(editor, guards));
        editor.key(Qt::Key_P);
        editor.clickEach({{6, 16}, {10, 16}});
        editor.key(Qt::Key_Return);
        QCOMPARE(editor.world().guardCount(), guards + 2);
        QVERIFY(hasLaneInView(editor, guards + 1));
    }

    void theLogKeepsThePresentInViewAndDimsWhatIsToCome()
    {
        Editor editor(R"("player": {"position": [0, 0]})");
        QStringList noises;
        for (int tick = 1; tick <= 40; ++tick)
            noises << QString("[%1, 9, 9, 4]").arg(tick);
        const QString replay = R"({"format": "patrol-replay", "version": 2, "ticks": 50, "noises": [%1]})";
        editor.window().open(m_environment->write("noisy.replay.json", replay.arg(noises.join(u',')).toUtf8()));
        const auto& log = *editor.window().findChild<ui::EventLog*>();
        QTRY_COMPARE(log.topLevelItemCount(), 40);
        const auto isInView = [&](int row) {
            return log.viewport()->rect().contains(log.visualItemRect(log.topLevelItem(row)).center());
        };
        QVERIFY(isInView(0));
        editor.key(Qt::Key_Period, 20);
        QVERIFY(isInView(19) && isInView(20));
        QCOMPARE_LT(inkOfRow(log, 19) + 50, inkOfRow(log, 20));
        editor.key(Qt::Key_Home);
        QVERIFY(isInView(0));
    }
};

QTEST_MAIN(LanesAndLogTest)
#include "lanes_and_log_test.moc"
