#include "core/geometry/polygon.h"
#include "core/perception/darkness.h"
#include "tests/ui/support/editor_driver.h"
#include "tests/ui/support/test_environment.h"
#include "ui/canvas/picture.h"
#include "ui/timeline/event_log.h"

#include <QLabel>
#include <QMenu>
#include <QTemporaryDir>
#include <QTest>
#include <QToolButton>

#include <optional>

using namespace patrol;
using namespace patrol::test;

namespace {

/// A thick wall down the middle, with a gap from y = 8 to 10, and a thin one on the right.
const std::string hall = R"("bounds": {"x": 0, "y": 0, "width": 40, "height": 20},
    "walls": [{"points": [[19, 0], [20, 0], [20, 8], [19, 8]]}, {"points": [[19, 10], [20, 10], [20, 20], [19, 20]]},
              {"closed": false, "points": [[34, 0], [34, 20]]}],
    "guards": [{"name": "Eye", "position": [28, 17], "heading": 90, "behaviour": "camera"}])";

/// The hall with a locked door, a key, a switch and loot in the player's way, and a lamp in the dark beyond.
Level heist(Level level)
{
    level.player = Player{.position = {10, 9}, .speed = 8, .throws = 1};
    level.goal = Goal{.position = {27, 9}};
    level.items.push_back({{.name = "key"}, {12, 9}});
    level.items.push_back({{.name = "gold"}, {23, 9}, 0.5, true});
    level.items.push_back({.position = {14, 9}, .turnsOff = {"Eye"}, .offFor = 5});
    level.items.back().name = "fuse";
    level.doors.push_back({{.name = "vault"}, {{19.5, 8}, {19.5, 10}}, Blocks::Both, "key"});
    level.lights.push_back({{.name = "lamp"}, {22, 9}, 6});
    level.zones.push_back({{.name = "night"}, {{4, 2}, {32, 2}, {32, 16}, {4, 16}}, ZoneKind::Dark});
    return level;
}

void openHeist(Editor& editor)
{
    editor.parts().document.reset(heist(editor.level()));
    editor.world();
}

QString readingsOf(Editor& editor)
{
    QStringList texts;
    for (const auto& reading : editor.parts().canvas.mission.readings())
        texts << reading.text;
    return texts.join(" | ");
}

bool holds(const Darkness::Region& region, Vec2 place)
{
    return std::ranges::count_if(region, [&](const auto& outline) { return polygonContains(outline, place); }) % 2 == 1;
}

} // namespace

class MissionTest : public QObject {
    Q_OBJECT

    std::optional<TestEnvironment> m_environment;

private Q_SLOTS:
    void init() { m_environment.emplace(); }
    void cleanup() { m_environment.reset(); }

    void aClickInAGapHangsOneDoorMidwayThroughTheWall()
    {
        Editor editor(hall);
        editor.key(Qt::SHIFT | Qt::Key_K);
        editor.click({10, 10});
        QVERIFY(editor.level().doors.empty());
        editor.click({19.2, 9.1});
        editor.click({19.8, 8.9});
        QCOMPARE(editor.level().doors.size(), 1U);
        QCOMPARE(textOf(editor.level().doors[0]), "19.5,8 19.5,10");
        QCOMPARE(editor.level().walls.size(), 3U);
    }

    void aDragAcrossAWallCutsItAndHangsADoorInOneStep()
    {
        Editor editor(hall);
        const Level before = editor.level();
        editor.choose("door");
        editor.drag({32, 5}, {36, 5});
        const Door door = editor.level().doors.at(0);
        QCOMPARE(door.points[0].x, 34.0);
        QCOMPARE(door.points[1].x, 34.0);
        QVERIFY(editor.world().stage().terrain().movementWalls().passes({32, 5}, {36, 5}, 0.3));
        QVERIFY(!editor.world().stage().environment().doors().passes({32, 5}, {36, 5}, 0, {false}));
        editor.key(Qt::CTRL | Qt::Key_Z);
        QVERIFY(editor.level() == before);
    }

    void itemsAreLinkedAsTheyArePlaced()
    {
        Editor editor(hall);
        editor.choose("door");
        editor.click({19.5, 9});
        editor.key(Qt::Key_I);
        editor.drag({5, 5}, {19.5, 9});
        editor.key(Qt::Key_U);
        editor.drag({5, 10}, {28, 17});
        editor.key(Qt::SHIFT | Qt::Key_U);
        editor.drag({5, 15}, {10, 15});
        editor.key(Qt::SHIFT | Qt::Key_I);
        editor.click({25, 5});

        const Level& level = editor.level();
        QCOMPARE(level.doors[0].key, "Key1");
        QCOMPARE(level.items.at(1).turnsOff, std::vector<std::string>{"Eye"});
        QCOMPARE(textOf(level.items.at(2).noise.value().at.value()), "10,15");
        QVERIFY(level.items.at(3).required);
        QCOMPARE(editor.undoSteps(), 5);
    }

    void theLinkToolAddsAndRemoves()
    {
        Editor editor(hall);
        openHeist(editor);
        editor.key(Qt::Key_M);
        editor.drag({14, 9}, {23, 9});
        QCOMPARE(editor.level().items[1].after, std::vector<std::string>{"fuse"});
        editor.drag({28, 17}, {14, 9});
        QVERIFY(editor.level().items[2].turnsOff.empty());
        editor.drag({28, 17}, {19.5, 9});
        QCOMPARE(editor.undoSteps(), 2);
    }

    void handlesMakeMoveAndRemoveLinks()
    {
        Editor editor(hall);
        openHeist(editor);
        editor.click({14, 9});
        editor.drag(editor.handle("Change Link"), {22, 9});
        QCOMPARE(editor.level().items[2].turnsOff, std::vector<std::string>{"lamp"});
        editor.drag(editor.handle("Change Link"), {10, 18});
        QVERIFY(editor.level().items[2].turnsOff.empty());
        editor.drag(editor.handle("Add Link"), {19.5, 9});
        QCOMPARE(editor.level().doors[0].key, "fuse");
        editor.click({22, 9});
        editor.drag(editor.handle("Resize Light"), {25, 9});
        QCOMPARE(editor.level().lights[0].radius, 3.0);
    }

    void itemsAndLightsAreSelectedMovedAndCopied()
    {
        Editor editor(hall);
        openHeist(editor);
        editor.drag({12, 9}, {12, 4});
        QCOMPARE(textOf(editor.level().items[0].position), "12,4");
        editor.drag({21, 19}, {24, 7});
        QCOMPARE(editor.selection().entities.size(), 2U);
        editor.choose("duplicate");
        QCOMPARE(editor.level().lights.size(), 2U);
        QCOMPARE(editor.level().items.size(), 4U);
    }

    void aDragInTheDarkIsABandUntilTheZoneIsSelected()
    {
        Editor editor(hall);
        openHeist(editor);
        editor.drag({11, 6}, {15, 12});
        QCOMPARE(editor.selection().entities, (std::set{editor.level().items[0].id, editor.level().items[2].id}));
        editor.click({8, 4});
        editor.drag({8, 4}, {9, 4});
        QCOMPARE(textOf(editor.level().zones[0].points[0]), "5,2");
    }

    void theReadingsSayWhatComesFirst()
    {
        Editor editor(hall);
        openHeist(editor);
        editor.key(Qt::Key_M);
        editor.drag({12, 9}, {23, 9});
        editor.world();
        editor.key(Qt::Key_F5);
        QCOMPARE(readingsOf(editor), "Take gold, after key | Throws: 1");
    }

    void aGroupsButtonKeepsTheLastToolUsed()
    {
        Editor editor(hall);
        auto* button = editor.window().findChild<QToolButton*>("zone-tools-button");
        editor.choose("zone-cover");
        editor.key(Qt::Key_V);
        editor.mouse(QTest::MouseClick, *button, {12, 12});
        editor.drag({2, 2}, {8, 6});
        QCOMPARE(editor.level().zones.at(0).kind, ZoneKind::Cover);
        QCOMPARE(textOf(editor.level().zones[0]), "2,2 8,2 8,6 2,6");
        QCOMPARE(button->menu()->actions().size(), 6);
    }

    void aMissionIsPlayedAndWoundBack()
    {
        Editor editor(hall);
        openHeist(editor);
        QCOMPARE(readingsOf(editor), "");
        editor.key(Qt::Key_F5);
        QCOMPARE(readingsOf(editor), "Take gold | Throws: 1");
        editor.hold(Qt::Key_Right);
        QTRY_COMPARE_WITH_TIMEOUT(editor.notice(), "Escaped!", 20000);
        editor.letGo(Qt::Key_Right);
        QVERIFY(editor.parts().canvas.notices.notice()->body.contains("Never noticed. Loot: 1 of 1."));
        QVERIFY(!editor.parts().canvas.notices.notice()->body.contains("score"));
        const auto* log = editor.window().findChild<ui::EventLog*>();
        for (const char* line : {"The player takes key", "vault opens", "vault closes", "The player takes gold"})
            QVERIFY2(log->findItems(line, Qt::MatchExactly, 1).size() == 1, line);

        const auto& events = editor.parts().playback.forecast().events();
        editor.parts().playback.seek(std::ranges::find(events, 2U, &Event::item)->tick + 29);
        editor.world();
        QCOMPARE(readingsOf(editor), "Take gold | fuse: 4.5 s | key | Throws: 1");
    }

    void withLootToFetchNoticesAreCountedInPlaceOfTheScore()
    {
        Editor editor(hall);
        const auto isShown = [&](const char* name) { return editor.window().findChild<QLabel*>(name)->isVisible(); };
        QVERIFY(isShown("score") && !isShown("noticed"));
        Level level = heist(editor.level());
        level.player->position = {28, 19};
        editor.parts().document.reset(level);
        editor.world();
        QVERIFY(!isShown("score") && !isShown("outwitted") && isShown("noticed"));
        QCOMPARE(editor.reading("noticed"), "0");
        editor.key(Qt::Key_F5);
        QTRY_COMPARE(editor.reading("noticed"), "1");
    }

    void waypointsLabelsMakeWayWhileThePlayerIsSteered()
    {
        Editor editor(hall + R"(, "player": {"position": [2, 18], "speed": 1},
            "routes": [{"name": "round", "points": [{"at": [6, 4], "wait": 2}, [16, 4], [16, 14]]}])");
        editor.world();
        const auto isLabelled = [&] {
            editor.parts().canvas.view.grab();
            const QPointF waypoint = editor.view().toScreen(Vec2{6, 4});
            return std::ranges::any_of(editor.parts().canvas.scene.covered(), [&](const QRectF& plate) {
                return plate.width() > 30 && plate.adjusted(-30, -30, 30, 30).contains(waypoint);
            });
        };
        editor.key(Qt::Key_F5);
        QVERIFY(isLabelled());
        editor.hold(Qt::Key_Right);
        QTRY_VERIFY(!isLabelled());
        editor.letGo(Qt::Key_Right);
        editor.key(Qt::Key_Escape);
        QVERIFY(isLabelled());
    }

    void aClickThrowsWhileThereAreThrows()
    {
        Editor editor(hall);
        openHeist(editor);
        ui::Playback& playback = editor.parts().playback;
        editor.key(Qt::Key_F5);
        editor.click({10, 4});
        QTRY_COMPARE(editor.shownWorld().throwsLeft(), 0);
        editor.click({12, 9});
        QTest::qWait(60);
        editor.key(Qt::Key_Escape);
        QVERIFY(editor.selection().empty());
        QCOMPARE(playback.replay().throws.size(), 1U);

        const Tick thrown = playback.replay().throws[0].tick;
        playback.seek(thrown - 1);
        QCOMPARE(editor.world().throwsLeft(), 1);
        QVERIFY(editor.parts().canvas.mission.ringingNoises().empty());
        playback.seek(thrown + 2);
        QTRY_COMPARE(editor.parts().canvas.mission.ringingNoises().size(), 1U);
        QVERIFY(distance(editor.parts().canvas.mission.ringingNoises()[0].place, {10, 4}) < 0.1);
    }

    void theConeThatIsDrawnIsWhereThePlayerIsSeen()
    {
        Editor editor(hall);
        openHeist(editor);
        const Level& level = editor.level();
        const Environment& environment = editor.world().stage().environment();
        const Sensor sensor{.cone = {.eye = {12.1, 8.7}, .range = 18, .angle = 120}, .darkRange = 3};
        for (const bool isOpen : {false, true}) {
            const Fixtures fixtures{{isOpen}, {true}};
            const Darkness darkness(level, environment, fixtures, level.bounds);
            const auto drawn = darkness.seenPart(environment.visibleRegion(sensor.cone, fixtures), sensor);
            int seen = 0;
            int wrong = 0;
            for (int cell = 0; cell < 80 * 40; ++cell) {
                const Vec2 place{cell % 80 * 0.5 + 0.23, std::floor(cell / 80.0) * 0.5 + 0.19};
                const bool sees = environment.sees(sensor, place, 0, fixtures);
                seen += sees ? 1 : 0;
                wrong += sees != holds(drawn, place) ? 1 : 0;
            }
            QVERIFY2(seen > 50 && wrong <= 2, qPrintable(QString("%1 of %2").arg(wrong).arg(seen)));
            QCOMPARE(holds(darkness.region(), {17.5, 9}), !isOpen);
        }
    }

    void aPictureShowsTheDarkAndTheLight()
    {
        Editor editor(hall);
        openHeist(editor);
        const QTemporaryDir folder;
        for (const ui::Theme theme : {ui::Theme::Light, ui::Theme::Dark}) {
            ui::exportPicture(folder.filePath("heist.png"), editor.world(), {theme, {.grid = false}});
            const QImage image(folder.filePath("heist.png"));
            const auto lightness = [&](Vec2 place) {
                return image.pixelColor(qRound(64 + place.x * 60), qRound(64 + place.y * 60)).lightness();
            };
            QVERIFY(lightness({17.5, 6}) + 15 < lightness({2, 6}));
            QVERIFY(lightness({17.5, 6}) + 30 < lightness({22, 6}));
        }
    }
};

QTEST_MAIN(MissionTest)
#include "mission_test.moc"
