#include "tests/core/support/analysis_levels.h"
#include "tests/core/support/design_levels.h"
#include "tests/ui/support/editor_driver.h"
#include "tests/ui/support/panel_driver.h"
#include "tests/ui/support/test_environment.h"
#include "ui/analysis/analysis_panel.h"
#include "ui/design/area_picker.h"
#include "ui/design/design_dialog.h"
#include "ui/design/tuning_page.h"

#include <QAbstractButton>
#include <QListWidget>
#include <QTest>

using namespace patrol;
using namespace patrol::test;
using namespace patrol::ui;

namespace {

constexpr int longWait = 120'000;

void pressButton(const QWidget& parent, const QString& name)
{
    QTest::mouseClick(&widgetInView(parent, name), Qt::LeftButton);
}

bool designs(DesignDialog& dialog)
{
    QTest::keyClick(&widgetInView(dialog, "effort"), Qt::Key_Up);
    pressButton(dialog, "start");
    return dialog.isWorking() && QTest::qWaitFor([&] { return !dialog.isWorking(); }, longWait);
}

} // namespace

class DesignWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void takingADesignIsOneUndoStep()
    {
        TestEnvironment environment;
        Editor editor;
        editor.parts().document.reset(threeRooms());
        const Level before = editor.level();
        QString caption;
        environment.expect([&](QDialog& dialog) {
            typeNumber(dialog, "guards", 3);
            QVERIFY(!widgetInView(dialog, "take").isEnabled());
            QVERIFY(designs(static_cast<DesignDialog&>(dialog)));
            const QList<QWidget*> cards = widgetsInView(dialog, "result");
            QCOMPARE(std::ranges::count_if(cards, &QWidget::isEnabled), 4);
            QTest::mouseClick(cards[2], Qt::LeftButton);
            caption = cards[2]->accessibleName();
            const QSize small = cards[2]->size();
            pressButton(dialog, "enlarge");
            QCOMPARE(widgetsInView(dialog, "result"), QList{cards[2]});
            QTRY_VERIFY(cards[2]->width() > 1.9 * small.width() && cards[2]->height() > 1.9 * small.height());
            pressButton(dialog, "enlarge");
            QCOMPARE(widgetsInView(dialog, "result").size(), 4);
            pressButton(dialog, "take");
        });
        editor.choose("design");
        QCOMPARE(editor.level().guards.size(), 4U);
        QCOMPARE(editor.undoSteps(), 1);
        const double leeway = *rateLevel(staged(editor.level()), {}, RatingDetail::Leeway).leeway;
        QVERIFY2(caption.startsWith(QString("Leeway %1 s").arg(leeway)), qPrintable(caption));
        editor.choose("undo");
        QVERIFY(editor.level() == before);
    }

    void untickedGuardsAreRedoneWithinTheMarkedArea()
    {
        TestEnvironment environment;
        Editor editor;
        Level level = threeGuardedRooms();
        addItem(level, "Fuse box", {5, 8}).turnsOff = {level.guards.front().name};
        addSentry(level, {{24, 2}, {28, 2}}).locked = true;
        editor.parts().document.reset(level);
        const Level before = editor.level();
        environment.expect([&](QDialog& dialog) {
            typeNumber(dialog, "guards", 2);
            auto& kept = *dialog.findChild<QListWidget*>("kept");
            QVERIFY(!kept.item(1)->flags().testFlag(Qt::ItemIsUserCheckable));
            kept.setCurrentRow(0);
            QTest::keyClick(&kept, Qt::Key_Space);
            auto& map = *dialog.findChild<AreaPicker*>();
            const auto pixelOf = [&](Vec2 place) {
                return map.mapTo(&dialog, map.viewport().toScreen(place).toPoint());
            };
            QTest::mousePress(dialog.windowHandle(), Qt::LeftButton, {}, pixelOf({9, 0.2}));
            QTest::mouseMove(dialog.windowHandle(), pixelOf({21, 9.8}));
            QTest::mouseRelease(dialog.windowHandle(), Qt::LeftButton, {}, pixelOf({21, 9.8}));
            QVERIFY(map.area());
            QVERIFY(designs(static_cast<DesignDialog&>(dialog)));
            pressButton(dialog, "take");
        });
        editor.choose("design");
        QCOMPARE(editor.level().guards.size(), 3U);
        QVERIFY(editor.level().routes.front() == before.routes.back());
        QVERIFY(editor.level().guards.front() == before.guards.back());
        QCOMPARE(editor.level().items.front().turnsOff.size(), 1U);
        QVERIFY(editor.level().items.front().turnsOff.front().starts_with("Patrol"));
        for (const Route& route : std::span(editor.level().routes).subspan(1)) {
            for (const Waypoint& point : route.points)
                QVERIFY(point.at.x > 8.5 && point.at.x < 21.5);
        }
    }

    void untickingAllAsksForAsManyAgainUntilANumberIsTyped()
    {
        TestEnvironment environment;
        Editor editor;
        Level level = threeGuardedRooms();
        addSentry(level, {{11, 2}, {11, 8}});
        addSentry(level, {{24, 2}, {28, 2}}).locked = true;
        addItem(level, "Fuse box", {5, 8}).turnsOff = {level.guards.front().name};
        editor.parts().document.reset(level);
        environment.expect([&](QDialog& dialog) {
            const auto& designer = static_cast<DesignDialog&>(dialog);
            const auto toggleAll = [&] { QTest::keyClick(&widgetInView(dialog, "keepAll"), Qt::Key_Space); };
            const QImage withAll = widgetInView(dialog, "area").grab().toImage();
            toggleAll();
            QCOMPARE(designer.request().guards, 2);
            QCOMPARE(designer.request().cameras, 0);
            QVERIFY(widgetInView(dialog, "area").grab().toImage() != withAll);
            toggleAll();
            QVERIFY(widgetInView(dialog, "area").grab().toImage() == withAll);
            typeNumber(dialog, "guards", 4);
            toggleAll();
            QCOMPARE(designer.request().guards, 4);
            const auto warns = [&] {
                return widgetInView(dialog, "note").property("text").toString().startsWith("Fuse box turns off");
            };
            QVERIFY(!warns());
            typeNumber(dialog, "guards", 0);
            QVERIFY(warns());
            QTest::keyClick(&dialog, Qt::Key_Escape);
        });
        editor.choose("design");
    }

    void stoppingAndCancellingChangeNothing()
    {
        TestEnvironment environment;
        Editor editor;
        editor.parts().document.reset(threeRooms());
        environment.expect([&](QDialog& dialog) {
            pressButton(dialog, "start");
            pressButton(dialog, "start");
            QVERIFY(!static_cast<DesignDialog&>(dialog).isWorking());
            pressButton(dialog, "start");
            QTest::keyClick(&dialog, Qt::Key_Escape);
        });
        editor.choose("design");
        QCOMPARE(editor.undoSteps(), 0);
    }

    void aSuggestionIsPreviewedAndAppliedWithAClick()
    {
        TestEnvironment environment;
        Editor editor;
        editor.parts().document.reset(threeGuardedRooms());
        const double before = *rateLevel(staged(editor.level()), {}, RatingDetail::Leeway).leeway;
        QTRY_VERIFY_WITH_TIMEOUT(editor.action("makeEasier").isEnabled(), longWait);
        editor.choose("makeEasier");
        auto& page = *editor.window().findChild<TuningPage*>();
        QTRY_VERIFY_WITH_TIMEOUT(
            !page.isWorking() && editor.window().findChild<AnalysisPanel*>("ratingPanel")->isComplete(), longWait);
        auto& list = static_cast<QListWidget&>(widgetInView(page, "suggestions"));
        QVERIFY(list.count() > 0);

        const QImage plain = editor.parts().canvas.view.grab().toImage();
        const QPoint first = list.visualItemRect(list.item(0)).topLeft() + QPoint(20, 5);
        editor.mouse(QTest::MouseMove, *list.viewport(), first, Qt::NoButton);
        QVERIFY(editor.parts().canvas.view.grab().toImage() != plain);
        QCOMPARE(editor.undoSteps(), 0);

        const QString promise = list.item(0)->text();
        editor.mouse(QTest::MouseClick, *list.viewport(), first);
        QTRY_COMPARE(editor.undoSteps(), 1);
        const double after = *rateLevel(staged(editor.level()), {}, RatingDetail::Leeway).leeway;
        QVERIFY(after > before);
        QVERIFY2(promise.endsWith(QString("becomes %1").arg(after) + QChar::Nbsp + u's'), qPrintable(promise));
        QCOMPARE(list.count(), 0);
    }
};

QTEST_MAIN(DesignWindowTest)
#include "design_window_test.moc"
