#include "core/analysis/rating/rating_summary.h"
#include "core/formats/files/files.h"
#include "core/formats/level/replay_file.h"
#include "tests/core/support/analysis_levels.h"
#include "ui/analysis/analysis_panel.h"
#include "ui/analysis/analysis_panels.h"
#include "ui/analysis/heat_map.h"
#include "ui/analysis/problems_panel.h"
#include "ui/canvas/canvas_view.h"
#include "ui/document/conversions.h"
#include "ui/document/document.h"
#include "ui/playback/playback.h"
#include "ui/style/numbers.h"
#include "ui/style/theme.h"
#include "ui/timeline/timeline_view.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QSignalSpy>
#include <QTabWidget>
#include <QTemporaryDir>
#include <QTest>
#include <QTimer>
#include <QTreeWidget>

#include <algorithm>

using namespace patrol;
using namespace patrol::test;
using namespace patrol::ui;

namespace {

Level guardedCrossing()
{
    Level level = crossing({0, -14, 24, 28}, {1, 0}, {23, 0});
    addSentry(level, {{12, -11}, {12, 12}}).speed = 3;
    return level;
}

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

/// One of the panels, showing beside a bare canvas and timeline.
struct TestEnvironment {
    TestEnvironment(Level level, const QString& name)
    {
        document.reset(std::move(level));
        scene.setBackgroundBrush(Qt::white);
        canvas.resize(600, 600);
        canvas.show();
        canvas.frame(document.level().bounds);
        for (QWidget* each : panels.panels()) {
            if (each->objectName() == name)
                panel = qobject_cast<AnalysisPanel*>(each);
        }
        panel->setGeometry(700, 0, 320, 520);
        panel->show();
    }

    bool answered() const
    {
        return QTest::qWaitFor([this] { return panel->isComplete(); }, 60'000);
    }
    QString text(const char* label) const { return panel->findChild<QLabel*>(label)->text(); }
    void click(const char* button) const { QTest::mouseClick(panel->findChild<QPushButton*>(button), Qt::LeftButton); }
    QPoint pixelOf(Vec2 place) const { return scene.viewport().toScreen(place).toPoint(); }

    void clickRow(int row, const char* table = nullptr) const
    {
        const QAbstractItemView* view =
            table ? panel->findChild<QAbstractItemView*>(table) : panel->findChild<QListWidget*>();
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                          view->visualRect(view->model()->index(row, 0)).center());
    }

    QStringList rows(const char* list) const
    {
        QStringList texts;
        for (const QListWidgetItem* item : panel->findChild<QListWidget*>(list)->findItems({}, Qt::MatchContains))
            texts << item->text();
        return texts;
    }

    /// How many of the pixels round a place are not bare, from 0 to 1.
    double shareMarked(Vec2 place)
    {
        const QImage picture = canvas.viewport()->grab({pixelOf(place), QSize(8, 8)}).toImage();
        int marked = 0;
        for (int pixel = 0; pixel < 64; ++pixel)
            marked += picture.pixelColor(pixel % 8, pixel / 8) == Qt::white ? 0 : 1;
        return marked / 64.0;
    }

    void type(const char* field, const QString& value) const
    {
        auto* box = panel->findChild<QAbstractSpinBox*>(field);
        QTest::keyClick(box, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(box, value);
        QTest::keyClick(box, Qt::Key_Return);
    }

    /// Clicks a button that asks for a file's name, and returns what it wrote.
    std::string exported(const char* button, const QString& name) const
    {
        const QTemporaryDir folder;
        QTimer::singleShot(0, panel, [&] {
            auto* field = panel->findChild<QFileDialog*>()->findChild<QLineEdit*>("fileNameEdit");
            field->setText(folder.filePath(name)); // Typing would open a pop-up of completions.
            QTest::keyClick(field, Qt::Key_Return);
        });
        click(button);
        return readFile(toPath(folder.filePath(name)));
    }

    Document document;
    Playback playback{document};
    LevelScene scene;
    CanvasView canvas{scene};
    TimelineView timeline{document, playback};
    AnalysisPanels panels{document, playback, canvas, timeline};
    AnalysisPanel* panel = nullptr;
};

} // namespace

class AnalysisPanelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }

    void problemIsSelectedFixedAndUndone()
    {
        Level level = guardedCrossing();
        addBlock(level, {11, 11.5, 2, 2});
        TestEnvironment environment(level, "problemsPanel");
        QVERIFY(environment.answered());
        QCOMPARE(environment.panel->windowTitle(), "Problems (1)");

        environment.clickRow(0);
        QVERIFY(environment.document.selection() ==
                Selection::of(PointRef{environment.document.level().routes[0].id, 1}));
        environment.click("fixProblem");
        QVERIFY(environment.answered());
        QCOMPARE(environment.text("summary"), "No problems found.");

        environment.panel->hide();
        environment.document.undoStack().undo();
        QVERIFY(environment.answered());
        QCOMPARE(environment.panel->windowTitle(), "Problems (1)");
    }

    void sightingIsShownAtItsMoment()
    {
        Level level = guardedCrossing();
        addSentry(level, {{20, 0}, {3, 0}});
        TestEnvironment environment(level, "problemsPanel");
        QVERIFY(environment.answered());
        environment.clickRow(0);
        QVERIFY(sees(environment.playback.world().guard(1).cone, {1, 0},
                     environment.playback.stage()->terrain().sightWalls()));
    }

    void sightingIsShownThoughThePlayerIsCaughtBeforeIt()
    {
        Level level = guardedCrossing();
        addSentry(level, {{4, 0}}).behaviour = "classic";
        level.zones.push_back({{.name = "nook"}, {{15, 13}, {16, 13}, {16, 14}, {15, 14}}});
        TestEnvironment environment(level, "problemsPanel");
        QVERIFY(environment.answered());
        environment.clickRow(1);
        QVERIFY(environment.document.selection() == Selection::of(environment.document.level().zones[0].id));
        QVERIFY(environment.playback.world().tick() > 3 * 60);
    }

    void behaviourOpensOnlyWhenAskedSoThatItsFixStaysInView()
    {
        Level level = guardedCrossing();
        addWatcher(level, {20, 9}, 0, 1, 10).states.push_back({.name = "lost"});
        TestEnvironment environment(level, "problemsPanel");
        QVERIFY(environment.answered());
        const QSignalSpy opened(&environment.panels.problems(), &ProblemsPanel::behaviourChosen);
        environment.clickRow(0);
        QCOMPARE(opened.size(), 0);
        QTest::keyClick(environment.panel->findChild<QListWidget*>(), Qt::Key_Return);
        QCOMPARE(opened.size(), 1);
    }

    void seenFloorIsColouredAndUnseenFloorHatchedOnlyWhileInView()
    {
        TestEnvironment environment(guardedCrossing(), "coveragePanel");
        QVERIFY(environment.answered());
        QVERIFY(environment.text("status").contains("seed 1, 60 s and cells of 0.25"));
        QCOMPARE(environment.shareMarked({12, 1}), 1);
        QCOMPARE(environment.shareMarked({2, 9}), 0.125);

        QTest::keyClick(environment.panel->findChild<QAbstractButton*>("neverSeen"), Qt::Key_Space);
        QCOMPARE(environment.shareMarked({12, 1}), 0);
        QCOMPARE(environment.shareMarked({2, 9}), 0.125);
        environment.panel->hide();
        QCOMPARE(environment.shareMarked({2, 9}), 0);
    }

    void heatScaleGrowsLighterThroughout()
    {
        for (int step = 0; step < 20; ++step)
            QVERIFY(qGray(heatColour(step / 20.0).rgb()) < qGray(heatColour((step + 1) / 20.0).rgb()));
    }

    void pointingShowsSafeTimesOnTheTimeline()
    {
        TestEnvironment environment(guardedCrossing(), "coveragePanel");
        QVERIFY(environment.answered());
        QTest::mouseMove(environment.canvas.viewport(), environment.pixelOf({12, 1}));
        QTRY_VERIFY(environment.timeline.safetyStrip()->seen.size() >= 6);
        QVERIFY(environment.text("place").contains("by Guard1."));
        QTest::mouseMove(environment.canvas.viewport(), environment.pixelOf({2, 9}));
        QTRY_VERIFY(environment.timeline.safetyStrip()->seen.empty());
        QVERIFY(environment.text("place").contains("never seen"));
        environment.panel->hide();
        QVERIFY(!environment.timeline.safetyStrip());
    }

    void coverageIsExported()
    {
        TestEnvironment environment(guardedCrossing(), "coveragePanel");
        QVERIFY(environment.answered());
        QVERIFY(environment.exported("exportCoverageCsv", "map.csv")
                    .starts_with("x,y,shareSeen,longestGap\n0.125,-13.875,"));
        QVERIFY(environment.exported("exportCoveragePicture", "map.svg").find("Share of 60 s seen") !=
                std::string::npos);
    }

    void refusalIsShownUntilTheSettingIsMended()
    {
        TestEnvironment environment(guardedCrossing(), "coveragePanel");
        environment.type("cell", "0.001");
        QTRY_VERIFY(environment.text("status").contains("Choose a larger one"));
        environment.type("cell", "1");
        QVERIFY(environment.answered());
        QVERIFY(environment.text("status").contains("cells of 1."));
    }

    void eachWayPlaysToAnEscape_data()
    {
        QTest::addColumn<int>("key");
        QTest::newRow("most forgiving") << int(Qt::Key_Home);
        QTest::newRow("quickest") << int(Qt::Key_End);
    }

    void eachWayPlaysToAnEscape()
    {
        QFETCH(int, key);
        TestEnvironment environment(watchedCorridor(), "ratingPanel");
        QVERIFY(environment.answered());
        QTest::keyClick(environment.panel->findChild<QComboBox*>("way"), static_cast<Qt::Key>(key));
        QVERIFY(environment.answered());
        const Replay saved =
            parseReplay(environment.exported("saveWay", "way.replay.json"), environment.document.level()).replay;
        const auto& stage = environment.document.stage();
        const SneakWay expected = key == Qt::Key_Home
                                      ? rateLevel(stage).ways.at(0).way
                                      : findSneakWay(stage, {.seconds = defaultRatingSeconds}).way.value();
        QCOMPARE(saved.ticks, expected.replay.ticks);
        environment.click("playWay");
        QTRY_VERIFY(environment.playback.isPlaying());
        QVERIFY(environment.playback.replay().inputs == saved.inputs);
        environment.clickRow(static_cast<int>(environment.rows("steps").size()) - 1, "steps");
        QTRY_COMPARE(environment.playback.world().outcome(), Outcome::Escaped);
    }

    void ratingShowsItsLegsWindowsAndFindings()
    {
        Level level = watchedCorridor();
        addWatcher(level, {12, 13}, 90, 0.5, 10);
        TestEnvironment environment(level, "ratingPanel");
        QVERIFY(environment.answered());
        const Stage& stage = *environment.document.stage();
        const Rating rating = rateLevel(environment.document.stage());
        QCOMPARE(environment.text("summary"), toQString(summarise(rating, stage).front()));
        const std::vector<Leg>& legs = rating.ways.at(0).legs;
        QCOMPARE(environment.rows("steps").size(), std::ssize(legs) + 1);
        const auto timed = std::ranges::find_if(legs, [](const Leg& leg) { return leg.window.has_value(); });
        QVERIFY(timed != legs.end());
        QCOMPARE(environment.timeline.timeWindows()->windows.at(0).opens, timed->window->opens);
        QCOMPARE(environment.panel->findChild<QWidget*>("marginPlot")->accessibleDescription().count("margin"),
                 std::ssize(rating.times));

        environment.panel->findChild<QTabWidget*>()->setCurrentIndex(1);
        QVERIFY(environment.rows("findings").at(0).contains("Guard1"));
        environment.clickRow(0, "findings");
        QVERIFY(environment.document.selection() == Selection::of(stage.level().guards[0].id));
        QTRY_COMPARE(environment.playback.world().tick(), stage.toTicks(rating.bottleneck.value().seconds));
        QCOMPARE(environment.rows("findings").at(1), "Guards who make no difference: Guard2.");
        environment.clickRow(1, "findings");
        QVERIFY(environment.document.selection() == Selection::of(stage.level().guards[1].id));
    }

    void distinctWaysCanBeChosen()
    {
        Level level = guardedCrossing();
        addBlock(level, {4, -6, 4, 12});
        TestEnvironment environment(level, "ratingPanel");
        QVERIFY(environment.answered());
        const Rating rating = rateLevel(environment.document.stage());
        QVERIFY(rating.ways.size() >= 2);
        auto* choice = environment.panel->findChild<QComboBox*>("way");
        QCOMPARE(choice->count(), std::ssize(rating.ways) + 1);
        QTest::keyClick(choice, Qt::Key_Down);
        environment.click("playWay");
        QVERIFY(environment.playback.replay().inputs == rating.ways[1].way.replay.inputs);
    }

    void randomWaitsAreRatedUnderSeveralSeeds()
    {
        Level level = watchedCorridor();
        level.routes[0].points[0].wait = {0, 6};
        TestEnvironment environment(level, "ratingPanel");
        environment.type("seeds", "3");
        QVERIFY(environment.answered());
        QCOMPARE(environment.rows("findings").back(),
                 toQString(describe(rateSeeds(environment.document.stage(), {}, 3))));
    }

    void comparisonShowsTheLeewayBeforeAndAfterAnEdit()
    {
        TestEnvironment environment(watchedCorridor(), "ratingPanel");
        environment.panel->findChild<QTabWidget*>()->setCurrentIndex(2);
        QVERIFY(environment.answered());
        const double before = rateLevel(environment.document.stage()).leeway.value();
        environment.document.edit("Hurry", [](Level& level) { level.guards[0].speed = 5; });
        QVERIFY(environment.answered());
        const double after = rateLevel(environment.document.stage()).leeway.value();
        QVERIFY(after < before);
        const QTreeWidgetItem* row = environment.panel->findChild<QTreeWidget*>("comparison")->topLevelItem(0);
        QCOMPARE((QStringList{row->text(0), row->text(1), row->text(2), row->text(3)}),
                 (QStringList{"Leeway", shortNumber(before) + " s", shortNumber(after) + " s",
                              "−" + shortNumber(before - after)}));
    }

    void ratingFollowsAnEditAndNamesTheBlocker()
    {
        TestEnvironment environment(guardedCrossing(), "ratingPanel");
        QVERIFY(environment.answered());
        environment.document.edit("Add", [](Level& level) { addWatcher(level, {23, 0}, 0, 3, 360); });
        environment.type("span", "20");
        QVERIFY(environment.answered());
        QVERIFY(!environment.panel->findChild<QPushButton*>("playWay")->isEnabled());
        QVERIFY(environment.text("summary").contains("closed by Guard2."));
        QCOMPARE(environment.panel->findChild<QComboBox*>("way")->currentText(), "No way: the guards who close it");
        environment.clickRow(0, "steps");
        QVERIFY(environment.document.selection() == Selection::of(environment.document.level().guards[1].id));
    }

    void whyThereIsNoAnswerStandsInItsPlace()
    {
        TestEnvironment environment({}, "ratingPanel");
        const auto* status = environment.panel->findChild<QLabel*>("status");
        QTRY_VERIFY(status->text().contains("needs a player"));
        QTRY_VERIFY(status->mapTo(environment.panel, status->rect().bottomLeft()).y() <
                    environment.panel->height() / 3);
        QVERIFY(!environment.panel->findChild<QPushButton*>("retry")->isVisible());

        environment.document.edit("Fill", [](Level& level) { level = guardedCrossing(); });
        QVERIFY(environment.answered());
        QVERIFY(environment.panel->findChild<QLabel*>("summary")->isVisible());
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

    void trialOpensOnTheTimeline()
    {
        TestEnvironment environment(guardedCrossing(), "trialsPanel");
        environment.type("runs", "12");
        QVERIFY(environment.answered());
        const QAbstractItemModel* runs = environment.panel->findChild<QAbstractItemView*>("runTable")->model();
        QCOMPARE(runs->rowCount(), 12);
        environment.clickRow(2, "runTable");
        QTRY_COMPARE(environment.playback.replay().seed, 3U);
        environment.playback.seek(environment.playback.recordedUntil());
        QCOMPARE(environment.playback.world().outcome(),
                 runs->index(2, 1).data() == "Caught" ? Outcome::Caught : Outcome::Escaped);
        QCOMPARE(std::ranges::count(environment.exported("exportTrialsCsv", "runs.csv"), '\n'), 13);
    }

    void trialsDefaultToAPersonAndStateTheirStarts()
    {
        TestEnvironment environment(guardedCrossing(), "trialsPanel");
        auto* bot = environment.panel->findChild<QComboBox*>("bot");
        const auto* skill = environment.panel->findChild<QComboBox*>("skill");
        QCOMPARE(bot->currentText(), "Person");
        QVERIFY(skill->isEnabled());
        QTest::keyClick(bot, Qt::Key_Home);
        QCOMPARE(bot->currentText(), "Rush");
        QVERIFY(!skill->isEnabled());
        environment.type("startWithin", "17");
        QVERIFY(environment.answered());
        QVERIFY(environment.text("status").contains("starts from 0 to 17 s"));
    }

    void longWorkIsCancelledSupersededAndOutlived()
    {
        Level level = guardedCrossing();
        level.goal.reset();
        TestEnvironment environment(level, "trialsPanel");
        environment.type("runs", "100000");
        QTRY_VERIFY(environment.panel->findChild<QPushButton*>("cancel")->isVisible());
        environment.click("cancel");
        QCOMPARE(environment.text("status"), "Cancelled.");

        environment.click("retry");
        QTest::qWait(200);
        environment.type("runs", "2");
        QVERIFY(environment.answered());
        QVERIFY(environment.text("status").contains("seeds 1 to 2,"));

        environment.type("runs", "100000");
        QTest::qWait(200);
        QVERIFY(!environment.panel->isCurrent());
    }
};

QTEST_MAIN(AnalysisPanelsTest)
#include "analysis_panels_test.moc"
