#include "tests/ui/support/editor_driver.h"
#include "tests/ui/support/test_environment.h"
#include "ui/playback/key_positions.h"

#include <QKeyEvent>
#include <QTest>

using namespace patrol;
using namespace patrol::test;

namespace {

/// The player covers a unit a tick.
constexpr const char* emptyField = R"("player": {"position": [0, 0], "speed": 60})";

// XKB's keycodes, named after a US keyboard.
constexpr quint32 atQ = 24;
constexpr quint32 atW = 25;
constexpr quint32 atA = 38;
constexpr quint32 atS = 39;
constexpr quint32 atD = 40;

void sendToCanvas(Editor& editor, QKeyEvent& event)
{
    QSpontaneKeyEvent::setSpontaneous(&event);
    qApp->notify(&editor.parts().canvas.view, &event);
}

/// QTest's key events have no scan code, so these go the way that Qt sends a real key.
void pressAt(Editor& editor, quint32 keycode, int typed, Qt::KeyboardModifiers modifiers = {})
{
    QKeyEvent asking(QEvent::ShortcutOverride, typed, modifiers, keycode, 0, 0);
    asking.ignore();
    sendToCanvas(editor, asking);
    if (!asking.isAccepted()) {
        for (QAction* entry : menuEntries(*editor.window().menuWidget())) {
            if (entry->shortcuts().contains(QKeySequence(asking.keyCombination()))) {
                entry->trigger();
                return;
            }
        }
    }
    QKeyEvent press(QEvent::KeyPress, typed, modifiers, keycode, 0, 0);
    sendToCanvas(editor, press);
}

void releaseAt(Editor& editor, quint32 keycode, int typed)
{
    QKeyEvent release(QEvent::KeyRelease, typed, {}, keycode, 0, 0);
    sendToCanvas(editor, release);
}

QString lastInput(Editor& editor)
{
    const std::vector<TimedInput>& inputs = editor.parts().playback.replay().inputs;
    return inputs.empty() ? QString() : textOf(inputs.back().direction);
}

} // namespace

class PlayerKeysTest : public QObject {
    Q_OBJECT

    std::optional<TestEnvironment> m_environment;

private Q_SLOTS:
    void init() { m_environment.emplace(); }
    void cleanup() { m_environment.reset(); }

    void keysMoveThePlayerByTheirPositions_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::newRow("QWERTY") << "WASD";
        QTest::newRow("Russian") << QString::fromUtf8("ЦФЫВ");
        QTest::newRow("AZERTY") << "ZQSD";
        QTest::newRow("Dvorak") << ",AOE";
        QTest::newRow("Colemak") << "WARS";
    }

    void keysMoveThePlayerByTheirPositions()
    {
        QFETCH(QString, typed);
        Editor editor(emptyField);
        editor.key(Qt::Key_F5);
        qsizetype next = 0;
        for (const auto& [keycode, direction] : {std::pair{atW, "0,-1"}, {atA, "-1,0"}, {atS, "0,1"}, {atD, "1,0"}}) {
            const int key = typed[next++].unicode();
            pressAt(editor, keycode, key);
            QTRY_COMPARE(lastInput(editor), direction);
            releaseAt(editor, keycode, key);
            QTRY_COMPARE(lastInput(editor), "0,0");
        }
        QVERIFY(editor.parts().playback.isPlaying());
        QVERIFY(!editor.parts().canvas.tools.isDrawing());
        QCOMPARE(editor.parts().playback.replay().inputs.size(), 8U);
    }

    void aLetterElsewhereOnTheKeyboardMovesNobody()
    {
        Editor editor(emptyField);
        pressAt(editor, atQ, Qt::Key_A);
        editor.key(Qt::Key_Period);
        QCOMPARE(lastInput(editor), "");
    }

    void theirShortcutsWorkOutsideARun()
    {
        Editor editor(emptyField);
        editor.key(Qt::Key_F5);
        QTRY_VERIFY(editor.world().tick() > 1);
        editor.key(Qt::Key_F5);
        pressAt(editor, atW, Qt::Key_Z);
        releaseAt(editor, atW, Qt::Key_Z);
        QVERIFY(!editor.parts().canvas.tools.isDrawing());

        const Tick paused = editor.world().tick();
        pressAt(editor, atW, Qt::Key_Comma); // Dvorak's Step Back.
        QCOMPARE(editor.world().tick(), paused - 1);

        editor.choose("reset");
        pressAt(editor, atW, Qt::Key_Z);
        QVERIFY(editor.action("zone").isChecked());
    }

    void eachWindowSystemHasItsOwnNumbers()
    {
        const auto position = [](QStringView platform, quint32 scanCode, quint32 virtualKey) {
            const QKeyEvent event(QEvent::KeyPress, Qt::Key_Z, {}, scanCode, virtualKey, 0);
            return ui::wasdPositionOf(event, ui::keyNumberingOf(platform)).value_or(Qt::Key_unknown);
        };
        QCOMPARE(position(u"xcb", 25, 'z'), Qt::Key_W);
        QCOMPARE(position(u"wayland", 25, 'z'), Qt::Key_W);
        QCOMPARE(position(u"windows", 0x11, 'Z'), Qt::Key_W);
        QCOMPARE(position(u"windows", 25, 'Z'), Qt::Key_unknown);
        QCOMPARE(position(u"cocoa", 0, 13), Qt::Key_W);
        QCOMPARE(position(u"cocoa", 0, 0), Qt::Key_A);
    }

    void withThePlayerLeftOutTheKeysSayWhyTheyDoNothing()
    {
        Editor editor(emptyField);
        editor.choose("undisturbed");
        editor.key(Qt::Key_F5);
        QTRY_VERIFY(editor.world().tick() > 1);
        QCOMPARE(editor.messages(), "");
        editor.key(Qt::Key_D);
        QTRY_VERIFY(editor.messages().contains("Leave the Player Out is on"));
        QCOMPARE(lastInput(editor), "");

        editor.answerMessage("Put the Player Back");
        QVERIFY(editor.world().player());
        QVERIFY(!editor.action("undisturbed").isChecked());
        QCOMPARE(editor.messages(), "");
    }

    void withNoPlayerTheKeysSayHowToPlaceOne()
    {
        Editor editor(R"("guards": [{"name": "Ann", "position": [0, 0]}])");
        editor.key(Qt::Key_F5);
        editor.key(Qt::Key_Left);
        QTRY_VERIFY(editor.messages().contains("no player"));
    }
};

QTEST_MAIN(PlayerKeysTest)
#include "player_keys_test.moc"
