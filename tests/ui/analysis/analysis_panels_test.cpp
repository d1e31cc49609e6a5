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
#include "ui/timeline/timeline_view.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>
#include <QTimer>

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
        return QTest::qWaitFor([this] { return panel->isCurrent(); }, 60'000);
    }
    QString text(const char* label) const { return panel->findChild<QLabel*>(label)->text(); }
    void click(const char* button) const { QTest::mouseClick(panel->findChild<QPushButton*>(button), Qt::LeftButton); }
    QPoint pixelOf(Vec2 place) const { return scene.viewport().toScreen(place).toPoint(); }
    QColor colourAt(Vec2 place) { return canvas.viewport()->grab().toImage().pixelColor(pixelOf(place)); }

    void clickRow(int row, const char* table = nullptr) const
    {
        const QAbstractItemView* view =
            table ? panel->findChild<QAbstractItemView*>(table) : panel->findChild<QListWidget*>();
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                          view->visualRect(view->model()->index(row, 0)).center());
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

    void coverageIsMappedOnlyWhileInView()
    {
        TestEnvironment environment(guardedCrossing(), "coveragePanel");
        const QColor bare = environment.colourAt({2, 9});
        QVERIFY(environment.answered());
        QVERIFY(environment.text("status").contains("seed 1, 60 s and cells of 0.25"));
        QVERIFY(environment.colourAt({2, 9}) != bare);
        QVERIFY(environment.colourAt({12, 1}).lightness() > environment.colourAt({2, 9}).lightness());

        QTest::keyClick(environment.panel->findChild<QAbstractButton*>("neverSeen"), Qt::Key_Space);
        QCOMPARE(environment.colourAt({12, 1}), bare);
        QVERIFY(environment.colourAt({2, 9}) != bare);
        environment.panel->hide();
        QCOMPARE(environment.colourAt({2, 9}), bare);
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

    void sneakWayPlaysToAnEscape()
    {
        TestEnvironment environment(guardedCrossing(), "sneakPanel");
        QVERIFY(environment.answered());
        const Replay saved =
            parseReplay(environment.exported("saveWay", "way.replay.json"), environment.document.level()).replay;
        environment.click("playWay");
        QVERIFY(environment.playback.isPlaying());
        QVERIFY(environment.playback.replay().inputs == saved.inputs);
        environment.clickRow(environment.panel->findChild<QListWidget*>()->count() - 1);
        QCOMPARE(environment.playback.world().outcome(), Outcome::Escaped);
    }

    void sneakFollowsAnEditAndNamesTheBlocker()
    {
        TestEnvironment environment(guardedCrossing(), "sneakPanel");
        QVERIFY(environment.answered());
        environment.document.edit("Add", [](Level& level) { addWatcher(level, {23, 0}, 0, 3, 360); });
        QVERIFY(!environment.panel->findChild<QPushButton*>("playWay")->isEnabled());
        environment.type("span", "20");
        QVERIFY(environment.answered());
        QVERIFY(environment.text("summary").contains("closed by Guard2."));
        environment.clickRow(0);
        QVERIFY(environment.document.selection() == Selection::of(environment.document.level().guards[1].id));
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
        QTest::qWait(200);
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
