#include "core/formats/files.h"
#include "core/formats/replay_file.h"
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
struct Desk {
    Desk(Level level, const QString& name)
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
        Desk desk(level, "problemsPanel");
        QVERIFY(desk.answered());
        QCOMPARE(desk.panel->windowTitle(), "Problems (1)");

        desk.clickRow(0);
        QVERIFY(desk.document.selection() == Selection::of(PointRef{desk.document.level().routes[0].id, 1}));
        desk.click("fixProblem");
        QVERIFY(desk.answered());
        QCOMPARE(desk.text("summary"), "No problems found.");

        desk.panel->hide();
        desk.document.undoStack().undo();
        QVERIFY(desk.answered());
        QCOMPARE(desk.panel->windowTitle(), "Problems (1)");
    }

    void sightingIsShownAtItsMoment()
    {
        Level level = guardedCrossing();
        addSentry(level, {{20, 0}, {3, 0}});
        Desk desk(level, "problemsPanel");
        QVERIFY(desk.answered());
        desk.clickRow(0);
        QVERIFY(sees(desk.playback.world().guard(1).cone, {1, 0}, desk.playback.stage()->terrain().sightWalls()));
    }

    void sightingIsShownThoughThePlayerIsCaughtBeforeIt()
    {
        Level level = guardedCrossing();
        addSentry(level, {{4, 0}}).behaviour = "classic";
        level.zones.push_back({{.name = "nook"}, {{15, 13}, {16, 13}, {16, 14}, {15, 14}}});
        Desk desk(level, "problemsPanel");
        QVERIFY(desk.answered());
        desk.clickRow(1);
        QVERIFY(desk.document.selection() == Selection::of(desk.document.level().zones[0].id));
        QVERIFY(desk.playback.world().tick() > 3 * 60);
    }

    void behaviourOpensOnlyWhenAskedSoThatItsFixStaysInView()
    {
        Level level = guardedCrossing();
        addWatcher(level, {20, 9}, 0, 1, 10).states.push_back({.name = "lost"});
        Desk desk(level, "problemsPanel");
        QVERIFY(desk.answered());
        const QSignalSpy opened(&desk.panels.problems(), &ProblemsPanel::behaviourChosen);
        desk.clickRow(0);
        QCOMPARE(opened.size(), 0);
        QTest::keyClick(desk.panel->findChild<QListWidget*>(), Qt::Key_Return);
        QCOMPARE(opened.size(), 1);
    }

    void coverageIsMappedOnlyWhileInView()
    {
        Desk desk(guardedCrossing(), "coveragePanel");
        const QColor bare = desk.colourAt({2, 9});
        QVERIFY(desk.answered());
        QVERIFY(desk.text("status").contains("seed 1, 60 s and cells of 0.25"));
        QVERIFY(desk.colourAt({2, 9}) != bare);
        QVERIFY(desk.colourAt({12, 1}).lightness() > desk.colourAt({2, 9}).lightness());

        QTest::keyClick(desk.panel->findChild<QAbstractButton*>("neverSeen"), Qt::Key_Space);
        QCOMPARE(desk.colourAt({12, 1}), bare);
        QVERIFY(desk.colourAt({2, 9}) != bare);
        desk.panel->hide();
        QCOMPARE(desk.colourAt({2, 9}), bare);
    }

    void heatScaleGrowsLighterThroughout()
    {
        for (int step = 0; step < 20; ++step)
            QVERIFY(qGray(heatColour(step / 20.0).rgb()) < qGray(heatColour((step + 1) / 20.0).rgb()));
    }

    void pointingShowsSafeTimesOnTheTimeline()
    {
        Desk desk(guardedCrossing(), "coveragePanel");
        QVERIFY(desk.answered());
        QTest::mouseMove(desk.canvas.viewport(), desk.pixelOf({12, 1}));
        QTRY_VERIFY(desk.timeline.safetyStrip()->seen.size() >= 6);
        QTest::mouseMove(desk.canvas.viewport(), desk.pixelOf({2, 9}));
        QTRY_VERIFY(desk.timeline.safetyStrip()->seen.empty());
        QVERIFY(desk.text("place").contains("never seen"));
        desk.panel->hide();
        QVERIFY(!desk.timeline.safetyStrip());
    }

    void coverageIsExported()
    {
        Desk desk(guardedCrossing(), "coveragePanel");
        QVERIFY(desk.answered());
        QVERIFY(desk.exported("exportCoverageCsv", "map.csv").starts_with("x,y,shareSeen,longestGap\n0.125,-13.875,"));
        QVERIFY(desk.exported("exportCoveragePicture", "map.svg").find("Share of 60 s seen") != std::string::npos);
    }

    void refusalIsShownUntilTheSettingIsMended()
    {
        Desk desk(guardedCrossing(), "coveragePanel");
        desk.type("cell", "0.001");
        QTRY_VERIFY(desk.text("status").contains("Choose a larger one"));
        desk.type("cell", "1");
        QVERIFY(desk.answered());
        QVERIFY(desk.text("status").contains("cells of 1."));
    }

    void sneakWayPlaysToAnEscape()
    {
        Desk desk(guardedCrossing(), "sneakPanel");
        QVERIFY(desk.answered());
        const Replay saved = parseReplay(desk.exported("saveWay", "way.replay.json"), desk.document.level()).replay;
        desk.click("playWay");
        QVERIFY(desk.playback.isPlaying());
        QVERIFY(desk.playback.replay().inputs == saved.inputs);
        desk.clickRow(desk.panel->findChild<QListWidget*>()->count() - 1);
        QCOMPARE(desk.playback.world().outcome(), Outcome::Escaped);
    }

    void sneakFollowsAnEditAndNamesTheBlocker()
    {
        Desk desk(guardedCrossing(), "sneakPanel");
        QVERIFY(desk.answered());
        desk.document.edit("Add", [](Level& level) { addWatcher(level, {23, 0}, 0, 3, 360); });
        QVERIFY(!desk.panel->findChild<QPushButton*>("playWay")->isEnabled());
        desk.type("span", "20");
        QVERIFY(desk.answered());
        QVERIFY(desk.text("summary").contains("closed by Guard2."));
        desk.clickRow(0);
        QVERIFY(desk.document.selection() == Selection::of(desk.document.level().guards[1].id));
    }

    void trialOpensOnTheTimeline()
    {
        Desk desk(guardedCrossing(), "trialsPanel");
        desk.type("runs", "12");
        QVERIFY(desk.answered());
        const QAbstractItemModel* runs = desk.panel->findChild<QAbstractItemView*>("runTable")->model();
        QCOMPARE(runs->rowCount(), 12);
        desk.clickRow(2, "runTable");
        QTRY_COMPARE(desk.playback.replay().seed, 3U);
        desk.playback.seek(desk.playback.recordedUntil());
        QCOMPARE(desk.playback.world().outcome(),
                 runs->index(2, 1).data() == "Caught" ? Outcome::Caught : Outcome::Escaped);
        QCOMPARE(std::ranges::count(desk.exported("exportTrialsCsv", "runs.csv"), '\n'), 13);
    }

    void longWorkIsCancelledSupersededAndOutlived()
    {
        Level level = guardedCrossing();
        level.goal.reset();
        Desk desk(level, "trialsPanel");
        desk.type("runs", "100000");
        QTest::qWait(200);
        desk.click("cancel");
        QCOMPARE(desk.text("status"), "Cancelled.");

        desk.click("retry");
        QTest::qWait(200);
        desk.type("runs", "2");
        QVERIFY(desk.answered());
        QVERIFY(desk.text("status").contains("seeds 1 to 2,"));

        desk.type("runs", "100000");
        QTest::qWait(200);
        QVERIFY(!desk.panel->isCurrent());
    }
};

QTEST_MAIN(AnalysisPanelsTest)
#include "analysis_panels_test.moc"
