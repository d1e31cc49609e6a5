#include "tests/core/support/analysis_levels.h"
#include "tests/ui/support/editor_driver.h"
#include "tests/ui/support/panel_driver.h"
#include "tests/ui/support/test_environment.h"
#include "ui/analysis/analysis_panel.h"
#include "ui/style/numbers.h"
#include "ui/timeline/timeline_view.h"

#include <QAbstractButton>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QTest>

using namespace patrol;
using namespace patrol::test;
using namespace patrol::ui;

namespace {

constexpr int longWait = 60'000;

/// A sentry walks across the way from the start to the goal.
void openCrossing(Editor& editor)
{
    Level level = crossing({0, -14, 24, 28}, {1, 0}, {23, 0});
    addSentry(level, {{12, -11}, {12, 12}}).speed = 3;
    editor.parts().document.reset(std::move(level));
}

AnalysisPanel& panelOf(Editor& editor, const QString& name)
{
    return *editor.window().findChild<AnalysisPanel*>(name + "Panel");
}

bool isAnswered(Editor& editor)
{
    const auto allAreCurrent = [&] {
        return panelOf(editor, "problems").isCurrent() && panelOf(editor, "coverage").isCurrent() &&
               panelOf(editor, "rating").isCurrent();
    };
    return QTest::qWaitFor(allAreCurrent, longWait);
}

QAbstractButton& figureButton(Editor& editor, const QString& name)
{
    for (auto* button : editor.parts().analysis.strip()->findChildren<QAbstractButton*>()) {
        if (button->accessibleName() == name)
            return *button;
    }
    throw std::runtime_error("The strip has no " + name.toStdString());
}

/// The figure, and then its change.
QString figure(Editor& editor, const QString& name)
{
    return figureButton(editor, name).accessibleDescription();
}

double percentSeen(Editor& editor)
{
    return figure(editor, "Floor seen").section(u'%', 0, 0).toDouble();
}

QString seenSince(double before, double now)
{
    return QString("%1% %2%3")
        .arg(shortNumber(now, 1), now > before ? "+" : "−", shortNumber(std::abs(now - before), 1));
}

QImage canvasPicture(Editor& editor)
{
    return editor.parts().canvas.view.viewport()->grab().toImage();
}

} // namespace

class LiveAnswersTest : public QObject {
    Q_OBJECT

    std::optional<TestEnvironment> m_environment;

private Q_SLOTS:
    void init() { m_environment.emplace(); }
    void cleanup() { m_environment.reset(); }

    void figuresFollowADragAndTellWhatItChanged()
    {
        Editor editor;
        openCrossing(editor);
        QVERIFY(isAnswered(editor));
        const double before = percentSeen(editor);
        const QString untouched = figure(editor, "Floor seen");
        QCOMPARE(untouched, shortNumber(before, 1) + u'%');

        editor.press({12, 12});
        for (const Vec2 place : {Vec2{12, 6}, Vec2{12, -4}}) {
            const double last = percentSeen(editor);
            editor.moveTo(place);
            QVERIFY(isAnswered(editor));
            QVERIFY(editor.parts().document.inGesture());
            QVERIFY(percentSeen(editor) < last);
            QCOMPARE(figure(editor, "Floor seen"), seenSince(before, percentSeen(editor)));
        }
        editor.key(Qt::Key_Escape);
        editor.release({12, -4});
        QVERIFY(isAnswered(editor));
        QCOMPARE(figure(editor, "Floor seen"), untouched);
    }

    void leewayAndProblemsFollowADrag()
    {
        Editor editor;
        openCrossing(editor);
        QVERIFY(isAnswered(editor));
        const QString leeway = figure(editor, "Leeway");
        const int problems = figure(editor, "Problems").toInt();
        // Right over the player's start.
        editor.press({12, -11});
        editor.moveTo({0.5, -0.5});
        QVERIFY(isAnswered(editor));
        QCOMPARE(figure(editor, "Leeway"), "No way was " + leeway);
        QVERIFY(panelOf(editor, "problems").findChild<QLabel*>("summary")->text().contains("Errors: 1"));
        editor.moveTo({12, -11});
        QVERIFY(isAnswered(editor));
        QCOMPARE(figure(editor, "Leeway"), leeway);
        QCOMPARE(figure(editor, "Problems"), QString::number(problems));
        editor.release({12, -11});
    }

    void aWayThatOnlyAPerfectPlayerPassesIsTooTightAndNotNone()
    {
        Editor editor;
        editor.parts().document.reset(corridorWatchedButFor(1.48));
        QVERIFY(isAnswered(editor));
        QCOMPARE(figure(editor, "Leeway"), "Too tight");
        editor.parts().document.reset(corridorWatchedButFor(1));
        QVERIFY(isAnswered(editor));
        QCOMPARE(figure(editor, "Leeway"), "No way");
    }

    void pinnedFiguresAreComparedAcrossEdits()
    {
        Editor editor;
        openCrossing(editor);
        // Before there is any answer to pin.
        editor.key(Qt::Key_F9);
        QVERIFY(isAnswered(editor));
        const double pinned = percentSeen(editor);
        editor.drag({12, 12}, {12, 6});
        QVERIFY(isAnswered(editor));
        const double between = percentSeen(editor);
        editor.drag({12, 6}, {12, -4});
        QVERIFY(isAnswered(editor));
        QCOMPARE(figure(editor, "Floor seen"), seenSince(pinned, percentSeen(editor)));
        editor.key(Qt::Key_F9);
        QCOMPARE(figure(editor, "Floor seen"), seenSince(between, percentSeen(editor)));

        editor.key(Qt::Key_F9);
        openCrossing(editor);
        QVERIFY(!editor.action("pin").isChecked());
    }

    void aChangeOfSettingsDoesNotPassForAnEditSincePinning()
    {
        Editor editor;
        openCrossing(editor);
        QVERIFY(isAnswered(editor));
        editor.key(Qt::Key_F9);
        const double pinned = percentSeen(editor);
        const auto seenWithin = [&](double seconds) {
            panelOf(editor, "coverage").findChild<QDoubleSpinBox*>("span")->setValue(seconds);
            return isAnswered(editor) ? figure(editor, "Floor seen") : QString();
        };
        QVERIFY(seenWithin(2).endsWith(u'%'));
        QVERIFY(percentSeen(editor) < pinned);

        editor.drag({12, 12}, {12, -4});
        QVERIFY(seenWithin(3).endsWith("not pinned"));
        const QString restored = seenWithin(60);
        QCOMPARE(restored, seenSince(pinned, percentSeen(editor)));
    }

    void aScrubbedNumberIsFollowedAndIsOneUndoStep()
    {
        Editor editor;
        openCrossing(editor);
        editor.parts().document.select(Selection::of(editor.level().guards[0].id));
        QVERIFY(isAnswered(editor));
        settlePanels();
        const QString idleness = panelOf(editor, "coverage").findChild<QLabel*>("summary")->text();
        const QList<QLabel*> labels = editor.parts().inspector.findChildren<QLabel*>();
        const auto label = std::ranges::find_if(
            labels, [](const QLabel* each) { return each->isVisible() && each->text() == "Speed"; });
        QVERIFY(label != labels.end());
        const auto scrubTo = [&](QTest::MouseAction action, int x) {
            editor.mouse(action, **label, QPointF(10 + x, 5),
                         action == QTest::MouseMove ? Qt::NoButton : Qt::LeftButton);
        };

        scrubTo(QTest::MousePress, 0);
        scrubTo(QTest::MouseMove, 20);
        scrubTo(QTest::MouseMove, 40);
        QCOMPARE(editor.level().guards[0].speed, 4);
        QVERIFY(isAnswered(editor));
        QVERIFY(panelOf(editor, "coverage").findChild<QLabel*>("summary")->text() != idleness);
        scrubTo(QTest::MouseRelease, 40);
        QCOMPARE(editor.undoSteps(), 1);

        scrubTo(QTest::MousePress, 0);
        scrubTo(QTest::MouseMove, -400);
        QVERIFY(editor.level().guards[0].speed < 0.2);
        QCOMPARE(faultIn(editor.level()), "");
        editor.key(Qt::Key_Escape);
        scrubTo(QTest::MouseRelease, -400);
        QCOMPARE(editor.level().guards[0].speed, 4);
        QCOMPARE(editor.undoSteps(), 1);
    }

    void heatMapAndWayStayInViewBesideTheInspector()
    {
        Editor editor;
        openCrossing(editor);
        editor.parts().document.edit("Wall", [](Level& level) { addBlock(level, {13, 4, 1, 1}, Blocks::Both); });
        QVERIFY(isAnswered(editor));
        editor.world();
        const QImage bare = canvasPicture(editor);
        const auto pixel = [&](Vec2 place) { return editor.view().toScreen(place).toPoint(); };

        editor.key(Qt::Key_F3);
        QVERIFY(editor.parts().inspector.isVisible());
        const QImage heated = canvasPicture(editor);
        QVERIFY(heated.pixel(pixel({11, 2})) != bare.pixel(pixel({11, 2})));
        // What stands on the floor is over the map.
        for (const Vec2 place : {Vec2{13.5, 4.5}, Vec2{12, 12}})
            QCOMPARE(heated.pixel(pixel(place)), bare.pixel(pixel(place)));

        editor.key(Qt::Key_F3);
        QCOMPARE(canvasPicture(editor), bare);
        QVERIFY(!editor.parts().timeline.view().timeWindows());
        editor.key(Qt::Key_F7);
        QVERIFY(editor.parts().inspector.isVisible());
        QVERIFY(canvasPicture(editor) != bare);
        QVERIFY(editor.parts().timeline.view().timeWindows());
    }

    void aFigureOpensItsPanel()
    {
        Editor editor;
        settlePanels();
        const QAbstractButton& leeway = figureButton(editor, "Leeway");
        editor.mouse(QTest::MouseClick, leeway, leeway.rect().center());
        QVERIFY(panelOf(editor, "rating").isVisible());
        QTRY_VERIFY(leeway.toolTip().contains("player"));
    }

    void theStripSaysWhatTheLevelStillNeeds()
    {
        Editor editor;
        QTRY_COMPARE(figure(editor, "Leeway"), "needs a player (Y)");
        editor.key(Qt::Key_Y);
        editor.click({0, 0});
        QTRY_COMPARE(figure(editor, "Way takes"), "needs a goal (O)");
        editor.key(Qt::Key_O);
        editor.click({20, 0});
        QTRY_VERIFY_WITH_TIMEOUT(figure(editor, "Way takes").endsWith(" s"), longWait);
    }

    void darknessDoesNotChangeTheHeatMapsColours()
    {
        Editor editor(R"("guards": [{"name": "Ann", "position": [0, 0]}],
            "player": {"position": [-30, 30]}, "goal": {"position": [30, 30]})");
        editor.key(Qt::Key_F3);
        const auto lightnessBesideAnn = [&] {
            editor.world();
            return isAnswered(editor)
                       ? qGray(canvasPicture(editor).pixel(editor.view().toScreen(Vec2{2, -2}).toPoint()))
                       : 0;
        };
        const int lit = lightnessBesideAnn();
        editor.key(Qt::SHIFT | Qt::Key_Z);
        editor.drag({-20, -20}, {20, 20});
        editor.key(Qt::Key_Escape, 2);
        QCOMPARE(editor.level().zones.size(), 1U);
        QVERIFY(lit > 0);
        QCOMPARE_LT(std::abs(lightnessBesideAnn() - lit), 12);
    }

    void commandsThatOvertakeTheStageActOnTheEditedLevel()
    {
        Editor editor;
        openCrossing(editor);
        Document& document = editor.parts().document;
        document.edit("Remove", [](Level& level) { level.guards.clear(); });
        QVERIFY(!document.isStageCurrent());
        QCOMPARE(editor.shownWorld().guardCount(), 1U);
        // Drawing and pointing must bear a world that has a guard whom the level has lost.
        canvasPicture(editor);
        editor.action("step").trigger();
        QTRY_COMPARE(editor.shownWorld().tick(), 1);
        QCOMPARE(editor.shownWorld().guardCount(), 0U);
        QVERIFY(document.stage() == editor.parts().playback.stage());

        document.undoStack().undo();
        document.reset(Level());
        QTest::qWait(50);
        QVERIFY(editor.shownWorld().stage().level() == editor.level());
    }
};

QTEST_MAIN(LiveAnswersTest)
#include "live_answers_test.moc"
