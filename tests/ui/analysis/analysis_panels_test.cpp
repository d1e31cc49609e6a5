#include "tests/core/support/analysis_levels.h"
#include "tests/ui/analysis/panel_rig.h"
#include "ui/analysis/coverage/heat_map.h"
#include "ui/analysis/problems_panel.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QListWidget>
#include <QPushButton>
#include <QSignalSpy>
#include <QTest>

#include <algorithm>

using namespace patrol;
using namespace patrol::test;
using namespace patrol::ui;

class AnalysisPanelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }

    void problemIsSelectedFixedAndUndone()
    {
        Level level = guardedCrossing();
        addBlock(level, {11, 11.5, 2, 2});
        PanelRig rig(level, "problemsPanel");
        QVERIFY(rig.answered());
        QCOMPARE(rig.panel->windowTitle(), "Problems (1)");

        rig.clickRow(0);
        QVERIFY(rig.document.selection() == Selection::of(PointRef{rig.document.level().routes[0].id, 1}));
        rig.click("fixProblem");
        QVERIFY(rig.answered());
        QCOMPARE(rig.text("summary"), "No problems found.");

        rig.panel->hide();
        rig.document.undoStack().undo();
        QVERIFY(rig.answered());
        QCOMPARE(rig.panel->windowTitle(), "Problems (1)");
    }

    void sightingIsShownAtItsMoment()
    {
        Level level = guardedCrossing();
        addSentry(level, {{20, 0}, {3, 0}});
        PanelRig rig(level, "problemsPanel");
        QVERIFY(rig.answered());
        rig.clickRow(0);
        QVERIFY(sees(rig.playback.world().guard(1).cone, {1, 0}, rig.playback.stage()->terrain().sightWalls()));
    }

    void sightingIsShownThoughThePlayerIsCaughtBeforeIt()
    {
        Level level = guardedCrossing();
        addSentry(level, {{4, 0}}).behaviour = "classic";
        level.zones.push_back({{.name = "nook"}, {{15, 13}, {16, 13}, {16, 14}, {15, 14}}});
        PanelRig rig(level, "problemsPanel");
        QVERIFY(rig.answered());
        rig.clickRow(1);
        QVERIFY(rig.document.selection() == Selection::of(rig.document.level().zones[0].id));
        QVERIFY(rig.playback.world().tick() > 3 * 60);
    }

    void behaviourOpensOnlyWhenAskedSoThatItsFixStaysInView()
    {
        Level level = guardedCrossing();
        addWatcher(level, {20, 9}, 0, 1, 10).states.push_back({.name = "lost"});
        PanelRig rig(level, "problemsPanel");
        QVERIFY(rig.answered());
        const QSignalSpy opened(&rig.panels.problems(), &ProblemsPanel::behaviourChosen);
        rig.clickRow(0);
        QCOMPARE(opened.size(), 0);
        QTest::keyClick(rig.panel->findChild<QListWidget*>(), Qt::Key_Return);
        QCOMPARE(opened.size(), 1);
    }

    void seenFloorIsColouredAndUnseenFloorHatchedOnlyWhileInView()
    {
        PanelRig rig(guardedCrossing(), "coveragePanel");
        QVERIFY(rig.answered());
        QVERIFY(rig.text("status").contains("seed 1, 60 s and cells of 0.25"));
        QCOMPARE(rig.shareMarked({12, 1}), 1);
        QCOMPARE(rig.shareMarked({2, 9}), 0.125);

        QTest::keyClick(rig.panel->findChild<QAbstractButton*>("neverSeen"), Qt::Key_Space);
        QCOMPARE(rig.shareMarked({12, 1}), 0);
        QCOMPARE(rig.shareMarked({2, 9}), 0.125);
        rig.panel->hide();
        QCOMPARE(rig.shareMarked({2, 9}), 0);
    }

    void heatScaleGrowsLighterThroughout()
    {
        for (int step = 0; step < 20; ++step)
            QVERIFY(qGray(heatColour(step / 20.0).rgb()) < qGray(heatColour((step + 1) / 20.0).rgb()));
    }

    void pointingShowsSafeTimesOnTheTimeline()
    {
        PanelRig rig(guardedCrossing(), "coveragePanel");
        QVERIFY(rig.answered());
        QTest::mouseMove(rig.canvas.viewport(), rig.pixelOf({12, 1}));
        QTRY_VERIFY(rig.timeline.safetyStrip()->seen.size() >= 6);
        QVERIFY(rig.text("place").contains("by Guard1."));
        QTest::mouseMove(rig.canvas.viewport(), rig.pixelOf({2, 9}));
        QTRY_VERIFY(rig.timeline.safetyStrip()->seen.empty());
        QVERIFY(rig.text("place").contains("never seen"));
        rig.panel->hide();
        QVERIFY(!rig.timeline.safetyStrip());
    }

    void coverageIsExported()
    {
        PanelRig rig(guardedCrossing(), "coveragePanel");
        QVERIFY(rig.answered());
        QVERIFY(rig.exported("exportCoverageCsv", "map.csv").starts_with("x,y,shareSeen,longestGap\n0.125,-13.875,"));
        QVERIFY(rig.exported("exportCoveragePicture", "map.svg").find("Share of 60 s seen") != std::string::npos);
    }

    void refusalIsShownUntilTheSettingIsMended()
    {
        PanelRig rig(guardedCrossing(), "coveragePanel");
        rig.type("cell", "0.001");
        QTRY_VERIFY(rig.text("status").contains("Choose a larger one"));
        rig.type("cell", "1");
        QVERIFY(rig.answered());
        QVERIFY(rig.text("status").contains("cells of 1."));
    }

    void trialOpensOnTheTimeline()
    {
        PanelRig rig(guardedCrossing(), "trialsPanel");
        rig.type("runs", "12");
        QVERIFY(rig.answered());
        const QAbstractItemModel* runs = rig.panel->findChild<QAbstractItemView*>("runTable")->model();
        QCOMPARE(runs->rowCount(), 12);
        for (int row = 0; row < runs->rowCount(); ++row) {
            const QString outcome = runs->index(row, 1).data().toString() + ' ' + runs->index(row, 3).data().toString();
            QVERIFY2(QStringList({"Escaped unnoticed", "Escaped noticed", "Caught by Guard1"}).contains(outcome),
                     qPrintable(outcome));
        }
        rig.clickRow(2, "runTable");
        QTRY_COMPARE(rig.playback.replay().seed, 3U);
        rig.playback.seek(rig.playback.recordedUntil());
        QCOMPARE(rig.playback.world().outcome(),
                 runs->index(2, 1).data() == "Caught" ? Outcome::Caught : Outcome::Escaped);
        QCOMPARE(std::ranges::count(rig.exported("exportTrialsCsv", "runs.csv"), '\n'), 13);
    }

    void trialsDefaultToAPersonAndStateTheirStarts()
    {
        PanelRig rig(guardedCrossing(), "trialsPanel");
        auto* bot = rig.panel->findChild<QComboBox*>("bot");
        const auto* skill = rig.panel->findChild<QComboBox*>("skill");
        QCOMPARE(bot->currentText(), "Person");
        QVERIFY(skill->isEnabled());
        QTest::keyClick(bot, Qt::Key_Home);
        QCOMPARE(bot->currentText(), "Rush");
        QVERIFY(!skill->isEnabled());
        rig.type("startWithin", "17");
        QVERIFY(rig.answered());
        QVERIFY(rig.text("status").contains("starts from 0 to 17 s"));
    }

    void longWorkIsCancelledSupersededAndOutlived()
    {
        Level level = guardedCrossing();
        level.goal.reset();
        PanelRig rig(level, "trialsPanel");
        rig.type("runs", "100000");
        QTRY_VERIFY(rig.panel->findChild<QPushButton*>("cancel")->isVisible());
        rig.click("cancel");
        QCOMPARE(rig.text("status"), "Cancelled.");

        rig.click("retry");
        QTest::qWait(200);
        rig.type("runs", "2");
        QVERIFY(rig.answered());
        QVERIFY(rig.text("status").contains("seeds 1 to 2,"));

        rig.type("runs", "100000");
        QTest::qWait(200);
        QVERIFY(!rig.panel->isCurrent());
    }
};

QTEST_MAIN(AnalysisPanelsTest)
#include "analysis_panels_test.moc"
