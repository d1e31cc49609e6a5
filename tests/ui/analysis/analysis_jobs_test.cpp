#include "tests/ui/support/editor_driver.h"
#include "tests/ui/support/test_environment.h"
#include "ui/analysis/analysis_panel.h"

#include <QProgressBar>
#include <QSpinBox>
#include <QTest>

#include <atomic>
#include <thread>

using namespace patrol;
using namespace patrol::test;
using namespace patrol::ui;

namespace {

constexpr int longWait = 60'000;

AnalysisPanel& panelOf(Editor& editor, const QString& name)
{
    return *editor.window().findChild<AnalysisPanel*>(name + "Panel");
}

/// Its answer is the level's name, and comes only while the test lets it.
class GatedPanel final : public AnalysisPanel {
public:
    explicit GatedPanel(const AnalysisContext& context) : AnalysisPanel(context, Updates::Always, nullptr) {}

    struct Gate {
        std::atomic<bool> isOpen = true;
        std::atomic<int> stops = 0;
    };
    std::shared_ptr<Gate> gate = std::make_shared<Gate>();
    QStringList answers;

    using AnalysisPanel::whenCurrent;
    bool showsProgress() const { return findChild<QProgressBar*>()->isVisibleTo(this); }

private:
    void analyse(const std::shared_ptr<const Stage>& stage) override
    {
        const auto work = [stage, held = gate](const Progress& progress) {
            while (!held->isOpen && !progress.stop.stop_requested())
                std::this_thread::sleep_for(std::chrono::milliseconds(1));
            held->stops += progress.stop.stop_requested() ? 1 : 0;
            if (stage->level().name == "faulty")
                throw AnalysisError("It cannot be done.");
            return QString::fromStdString(stage->level().name);
        };
        start(stage, work, [this](const QString& name) {
            answers << name;
            return name;
        });
    }

    void forgetAnswer() override { answers << "none"; }
};

struct GatedRig {
    GatedRig()
    {
        QVERIFY(QTest::qWaitFor([this] { return panel.isCurrent(); }, longWait));
        panel.answers.clear();
    }

    static Change naming(const char* name)
    {
        return [name](Level& level) { level.name = name; };
    }

    Document document;
    Playback playback{document};
    LevelScene scene;
    CanvasView canvas{scene};
    KeyFigures figures{document};
    GatedPanel panel{{document, playback, canvas, figures}};
};

} // namespace

class AnalysisJobsTest : public QObject {
    Q_OBJECT

    std::optional<TestEnvironment> m_environment;

private Q_SLOTS:
    void init() { m_environment.emplace(); }
    void cleanup() { m_environment.reset(); }

    void theLatestWinsAndQuickWorkShowsNoProgress()
    {
        GatedRig rig;
        rig.panel.gate->isOpen = false;
        Gesture drag(rig.document, "Drag");
        for (const char* name : {"first", "second", "third"}) {
            drag.update(GatedRig::naming(name));
            rig.document.settle();
            QVERIFY(!rig.panel.isCurrent());
            QVERIFY(!rig.panel.showsProgress());
        }
        rig.panel.gate->isOpen = true;
        QTRY_VERIFY(rig.panel.isCurrent());
        QCOMPARE(rig.panel.answers, (QStringList{"first", "third"}));
        QCOMPARE(rig.panel.gate->stops.load(), 0);
    }

    void slowWorkShowsProgressAndGivesWayToAnEdit()
    {
        GatedRig rig;
        rig.panel.gate->isOpen = false;
        rig.document.edit("Rename", GatedRig::naming("first"));
        rig.document.settle();
        QTRY_VERIFY(rig.panel.showsProgress());
        QVERIFY(rig.panel.isOverdue());
        QTest::qWait(100);

        rig.document.edit("Rename", GatedRig::naming("second"));
        QTRY_COMPARE(rig.panel.gate->stops.load(), 1);
        QStringList whenCommandRan;
        rig.panel.whenCurrent([&] { whenCommandRan = rig.panel.answers; });
        rig.panel.gate->isOpen = true;
        QTRY_VERIFY(rig.panel.isCurrent());
        QCOMPARE(whenCommandRan, QStringList{"second"});
        QVERIFY(!rig.panel.showsProgress());
    }

    void aFailureTakesTheOldAnswerAwayUntilTheNextEdit()
    {
        GatedRig rig;
        rig.document.edit("Rename", GatedRig::naming("faulty"));
        QTRY_COMPARE(rig.panel.stopReason(), "It cannot be done.");
        QVERIFY(!rig.panel.isCurrent());
        rig.document.edit("Rename", GatedRig::naming("mended"));
        QTRY_VERIFY(rig.panel.isCurrent());
        QCOMPARE(rig.panel.answers, (QStringList{"none", "mended"}));
    }

    void stoppingWaitsForTheThread()
    {
        GatedRig rig;
        rig.panel.gate->isOpen = false;
        rig.document.edit("Rename", GatedRig::naming("first"));
        rig.document.settle();
        rig.panel.stopWork();
        QCOMPARE(rig.panel.gate->stops.load(), 1);
    }

    void aJobWithNoPanelReportsItsFailureInTheWindow()
    {
        Editor editor;
        BackgroundJob job(editor.parts().document.failureReporter("It is out of date."));
        job.start([](const Progress&) -> int { throw std::bad_alloc(); }, [](int) {});
        QTRY_COMPARE(editor.messages(), "It is out of date. There is not enough memory.");
    }

    void closingDuringAnAnalysisStopsIt_data()
    {
        QTest::addColumn<QString>("analysis");
        for (const char* name : {"problems", "coverage", "rating", "trials"})
            QTest::newRow(name) << name;
    }

    void closingDuringAnAnalysisStopsIt()
    {
        QFETCH(QString, analysis);
        Editor editor;
        editor.choose("museum");
        editor.choose(analysis);
        const AnalysisPanel& panel = panelOf(editor, analysis);
        // Closing waits for the thread, so these would outlast the test's time limit if they went on.
        if (auto* runs = panel.findChild<QSpinBox*>("runs"))
            runs->setValue(runs->maximum());

        // No event is handled between the edit and the closing, so no answer can come.
        Document& document = editor.parts().document;
        document.edit("Reseed", [](Level& level) { ++level.seed; });
        document.undoStack().setClean();
        document.settle();
        QVERIFY(panel.isWorking());
        QVERIFY(editor.window().close());
        QVERIFY(!panel.isWorking());

        QTest::qWait(200);
        QVERIFY(!panel.isWorking());
        QVERIFY(!panel.isCurrent());
        QCOMPARE(m_environment->recoveryCopies(), QStringList());
    }
};

QTEST_MAIN(AnalysisJobsTest)
#include "analysis_jobs_test.moc"
