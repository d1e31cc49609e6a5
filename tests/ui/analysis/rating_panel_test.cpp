#include "core/analysis/rating/rating_summary.h"
#include "core/formats/level/level_file.h"
#include "core/formats/level/replay_file.h"
#include "tests/core/support/analysis_levels.h"
#include "tests/core/support/paths.h"
#include "tests/ui/analysis/panel_rig.h"
#include "ui/document/conversions.h"
#include "ui/style/numbers.h"
#include "ui/style/theme.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QRegularExpression>
#include <QTabWidget>
#include <QTest>
#include <QTreeWidget>

#include <algorithm>

using namespace patrol;
using namespace patrol::test;
using namespace patrol::ui;

namespace {

/// The only way is across the sentry's path.
Level watchedCorridor()
{
    Level level = guardedCrossing();
    addBlock(level, {8, -14, 1, 13});
    addBlock(level, {8, 1, 1, 13});
    addBlock(level, {15, -14, 1, 13});
    addBlock(level, {15, 1, 1, 13});
    return level;
}

} // namespace

class RatingPanelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }

    void eachWayPlaysToAnEscape_data()
    {
        QTest::addColumn<int>("key");
        QTest::newRow("most forgiving") << int(Qt::Key_Home);
        QTest::newRow("quickest") << int(Qt::Key_End);
    }

    void eachWayPlaysToAnEscape()
    {
        QFETCH(int, key);
        PanelRig rig(watchedCorridor(), "ratingPanel");
        QVERIFY(rig.answered());
        QTest::keyClick(rig.panel->findChild<QComboBox*>("way"), static_cast<Qt::Key>(key));
        QVERIFY(rig.answered());
        const Replay saved = parseReplay(rig.exported("saveWay", "way.replay.json"), rig.document.level()).replay;
        const auto& stage = rig.document.stage();
        const SneakWay expected = key == Qt::Key_Home
                                      ? rateLevel(stage).ways.at(0).way
                                      : findSneakWay(stage, {.seconds = defaultRatingSeconds}).way.value();
        QCOMPARE(saved.ticks, expected.replay.ticks);
        rig.click("playWay");
        QTRY_VERIFY(rig.playback.isPlaying());
        QVERIFY(rig.playback.replay().inputs == saved.inputs);
        rig.clickRow(static_cast<int>(rig.rows("steps").size()) - 1, "steps");
        QTRY_COMPARE(rig.playback.world().outcome(), Outcome::Escaped);
    }

    void ratingShowsItsLegsWindowsAndFindings()
    {
        Level level = watchedCorridor();
        addWatcher(level, {12, 13}, 90, 0.5, 10);
        PanelRig rig(level, "ratingPanel");
        QVERIFY(rig.answered());
        const Stage& stage = *rig.document.stage();
        const Rating rating = rateLevel(rig.document.stage());
        QCOMPARE(rig.text("summary"), toQString(summarise(rating, stage).front()));
        const std::vector<Leg>& legs = rating.ways.at(0).legs;
        QCOMPARE(rig.rows("steps").size(), std::ssize(legs) + 1);
        const auto timed = std::ranges::find_if(legs, [](const Leg& leg) { return leg.window.has_value(); });
        QVERIFY(timed != legs.end());
        QCOMPARE(rig.timeline.timeWindows()->windows.at(0).opens, timed->window->opens);
        QCOMPARE(rig.panel->findChild<QWidget*>("marginPlot")->accessibleDescription().count("leeway"),
                 std::ssize(rating.times));

        rig.panel->findChild<QTabWidget*>()->setCurrentIndex(1);
        QVERIFY(rig.rows("findings").at(0).contains("Guard1"));
        rig.clickRow(0, "findings");
        QVERIFY(rig.document.selection() == Selection::of(stage.level().guards[0].id));
        QTRY_COMPARE(rig.playback.world().tick(), stage.toTicks(rating.bottleneck.value().seconds));
        QCOMPARE(rig.rows("findings").at(1), "Guards who make no difference: Guard2.");
        rig.clickRow(1, "findings");
        QVERIFY(rig.document.selection() == Selection::of(stage.level().guards[1].id));
    }

    void stepsNameTheStopsAsTheCanvasNumbersThem()
    {
        PanelRig rig(readLevel(sourcePath("resources/examples/bank.patrol.json")).level, "ratingPanel");
        QVERIFY(rig.answered());
        QVERIFY2(rig.text("summary").startsWith("Leeway 1.2 s: fair."), qPrintable(rig.text("summary")));
        const QStringList steps = rig.rows("steps").filter(QRegularExpression(R"(^\d+\. )"));
        QVERIFY(steps.size() >= 2);
        for (qsizetype leg = 1; leg < steps.size(); ++leg)
            QVERIFY2(steps[leg - 1].contains(QString(" stop %1 ").arg(leg + 1)), qPrintable(steps[leg - 1]));
        QVERIFY2(steps.back().contains(" the goal "), qPrintable(steps.back()));
    }

    void distinctWaysCanBeChosen()
    {
        Level level = guardedCrossing();
        addBlock(level, {4, -6, 4, 12});
        PanelRig rig(level, "ratingPanel");
        QVERIFY(rig.answered());
        const Rating rating = rateLevel(rig.document.stage());
        QVERIFY(rating.ways.size() >= 2);
        auto* choice = rig.panel->findChild<QComboBox*>("way");
        QCOMPARE(choice->count(), std::ssize(rating.ways) + 1);
        QTest::keyClick(choice, Qt::Key_Down);
        rig.click("playWay");
        QVERIFY(rig.playback.replay().inputs == rating.ways[1].way.replay.inputs);
    }

    void randomWaitsAreRatedUnderSeveralSeeds()
    {
        Level level = watchedCorridor();
        level.routes[0].points[0].wait = {0, 6};
        PanelRig rig(level, "ratingPanel");
        rig.type("seeds", "3");
        QVERIFY(rig.answered());
        QCOMPARE(rig.rows("findings").back(), toQString(describe(rateSeeds(rig.document.stage(), {}, 3))));
    }

    void comparisonShowsTheLeewayBeforeAndAfterAnEdit()
    {
        PanelRig rig(watchedCorridor(), "ratingPanel");
        rig.panel->findChild<QTabWidget*>()->setCurrentIndex(2);
        QVERIFY(rig.answered());
        const double before = rateLevel(rig.document.stage()).leeway.value();
        rig.document.edit("Hurry", [](Level& level) { level.guards[0].speed = 5; });
        QVERIFY(rig.answered());
        const double after = rateLevel(rig.document.stage()).leeway.value();
        QVERIFY(after < before);
        const QTreeWidgetItem* row = rig.panel->findChild<QTreeWidget*>("comparison")->topLevelItem(0);
        QCOMPARE((QStringList{row->text(0), row->text(1), row->text(2), row->text(3)}),
                 (QStringList{"Leeway", shortNumber(before) + " s", shortNumber(after) + " s",
                              "−" + shortNumber(before - after)}));
    }

    void ratingFollowsAnEditAndNamesTheBlocker()
    {
        PanelRig rig(guardedCrossing(), "ratingPanel");
        QVERIFY(rig.answered());
        rig.document.edit("Add", [](Level& level) { addWatcher(level, {23, 0}, 0, 3, 360); });
        rig.type("span", "20");
        QVERIFY(rig.answered());
        QVERIFY(!rig.panel->findChild<QPushButton*>("playWay")->isEnabled());
        QVERIFY(rig.text("summary").contains("closed by Guard2."));
        QCOMPARE(rig.panel->findChild<QComboBox*>("way")->currentText(), "No way: the guards who close it");
        rig.clickRow(0, "steps");
        QVERIFY(rig.document.selection() == Selection::of(rig.document.level().guards[1].id));
    }

    void whyThereIsNoAnswerStandsInItsPlace()
    {
        PanelRig rig({}, "ratingPanel");
        const auto* status = rig.panel->findChild<QLabel*>("status");
        QTRY_VERIFY(status->text().contains("needs a player"));
        QTRY_VERIFY(status->mapTo(rig.panel, status->rect().bottomLeft()).y() < rig.panel->height() / 3);
        QVERIFY(!rig.panel->findChild<QPushButton*>("retry")->isVisible());

        rig.document.edit("Fill", [](Level& level) { level = guardedCrossing(); });
        QVERIFY(rig.answered());
        QVERIFY(rig.panel->findChild<QLabel*>("summary")->isVisible());
    }

    void overlappingWindowsShowBothTheirEnds()
    {
        const auto picture = [](double firstCloses) {
            QImage image(100, 16, QImage::Format_RGB32);
            image.fill(Qt::white);
            QPainter painter(&image);
            paintTimeWindows(painter, {"Go", {{"1", 10, firstCloses}, {"2", 30, 90}}}, image.rect(), std::identity(),
                             coloursOf(QPalette()));
            painter.end();
            return image;
        };
        QVERIFY(picture(50) != picture(70));
    }
};

QTEST_MAIN(RatingPanelTest)
#include "rating_panel_test.moc"
