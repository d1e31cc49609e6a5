#include "tests/ui/support/editor_driver.h"

#include "core/formats/level/level_file.h"
#include "tests/ui/support/panel_driver.h"
#include "ui/tools/selection/handles.h"

#include <QAction>
#include <QApplication>
#include <QDialog>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QWheelEvent>

#include <stdexcept>

namespace patrol::test {

Editor::Editor(const std::string& members)
{
    if (!members.empty())
        parts().document.reset(parseLevel(R"({"format": "patrol-level", "version": 1, )" + members + "}").level);
    // A first start is maximised on a screen as small as the offscreen one.
    m_window.setWindowState(Qt::WindowNoState);
    m_window.resize(1366, 768);
    m_window.show();
    focus();
}

const World& Editor::world()
{
    parts().playback.settle();
    return parts().playback.world();
}

QString Editor::reading(const QString& name)
{
    const auto* label = m_window.findChild<QLabel*>(name);
    return label ? label->text() : "No label is called " + name;
}

QString Editor::notice()
{
    const auto shown = parts().canvas.notices.notice();
    return shown ? shown->title : QString();
}

QString Editor::messages()
{
    QStringList texts;
    for (const QLabel* label : parts().messages.findChildren<QLabel*>()) {
        if (label->isVisible())
            texts << label->text();
    }
    return texts.join(u'\n');
}

Vec2 Editor::handle(const QString& action)
{
    // A user takes a handle as soon as it shows.
    std::optional<Vec2> place;
    const auto isShown = [&] {
        const auto handles = ui::handlesOf(parts().canvas.tools.context());
        if (const auto found = std::ranges::find(handles, action, &ui::Handle::action); found != handles.end())
            place = view().toWorld(found->pixel);
        return place.has_value();
    };
    if (!QTest::qWaitFor(isShown))
        throw std::runtime_error("No handle is for " + action.toStdString());
    return *place;
}

QAction& Editor::action(const QString& name)
{
    for (QAction* entry : menuEntries(*m_window.menuWidget())) {
        if (entry->objectName() == name)
            return *entry;
    }
    throw std::runtime_error("No menu has " + name.toStdString());
}

void Editor::focus()
{
    // With no window manager, nobody else gives the focus back after a dialog or a menu.
    settlePanels();
    m_window.activateWindow();
    parts().canvas.view.setFocus();
    settlePanels();
}

void Editor::key(QKeyCombination keys, int times)
{
    for (int i = 0; i < times; ++i)
        QTest::keyClick(m_window.windowHandle(), keys.key(), keys.keyboardModifiers());
    if (!m_window.isActiveWindow())
        focus();
}

void Editor::hold(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyPress(m_window.windowHandle(), key, modifiers);
}

void Editor::letGo(Qt::Key key)
{
    QTest::keyRelease(m_window.windowHandle(), key);
}

void Editor::choose(const QString& name)
{
    QVERIFY2(action(name).isEnabled(), qPrintable(name));
    choose(action(name));
}

void Editor::choose(QAction& action)
{
    for (QObject* holder : action.associatedObjects()) {
        if (auto* menu = qobject_cast<QMenu*>(holder)) {
            // Some menus are filled anew as they open.
            const qsizetype row = menu->actions().indexOf(&action);
            menu->popup(m_window.pos());
            menu->setActiveAction(menu->actions().value(row));
            QTest::keyClick(menu, Qt::Key_Return);
            menu->close();
            focus();
            return;
        }
    }
    QFAIL(qPrintable(action.text() + " is in no menu"));
}

void Editor::answerMessage(const QString& button)
{
    settlePanels();
    for (const QPushButton* candidate : parts().messages.findChildren<QPushButton*>()) {
        if (candidate->isVisible() && candidate->text() == button) {
            mouse(QTest::MouseClick, *candidate, candidate->rect().center());
            focus();
            return;
        }
    }
    QFAIL(qPrintable("No message offers " + button));
}

void Editor::mouse(QTest::MouseAction action, const QWidget& widget, QPointF pixel, Qt::MouseButton button,
                   Qt::KeyboardModifiers modifiers)
{
    QTest::mouseEvent(action, m_window.windowHandle(), button, modifiers, widget.mapTo(&m_window, pixel.toPoint()));
}

void Editor::moveTo(Vec2 place, Qt::KeyboardModifiers modifiers)
{
    mouse(QTest::MouseMove, canvas(), view().toScreen(place), Qt::NoButton, modifiers);
}

void Editor::press(Vec2 place, Qt::KeyboardModifiers modifiers, Qt::MouseButton button)
{
    moveTo(place, modifiers);
    mouse(QTest::MousePress, canvas(), view().toScreen(place), button, modifiers);
}

void Editor::release(Vec2 place, Qt::KeyboardModifiers modifiers, Qt::MouseButton button)
{
    const QPointF pixel = view().toScreen(place);
    mouse(QTest::MouseMove, canvas(), pixel, Qt::NoButton, modifiers);
    mouse(QTest::MouseRelease, canvas(), pixel, button, modifiers);
}

void Editor::click(Vec2 place, Qt::KeyboardModifiers modifiers, Qt::MouseButton button)
{
    moveTo(place, modifiers);
    mouse(QTest::MouseClick, canvas(), view().toScreen(place), button, modifiers);
}

void Editor::clickEach(std::initializer_list<Vec2> places)
{
    for (const Vec2 place : places)
        click(place);
}

void Editor::doubleClick(Vec2 place)
{
    moveTo(place);
    mouse(QTest::MouseDClick, canvas(), view().toScreen(place));
}

void Editor::drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers, Qt::MouseButton button)
{
    // In pixels, since the drag may move the view.
    const QPointF start = view().toScreen(from);
    const QPointF end = view().toScreen(to);
    press(from, modifiers, button);
    for (const QPointF pixel : {(start + end) / 2, end})
        mouse(QTest::MouseMove, canvas(), pixel, Qt::NoButton, modifiers);
    mouse(QTest::MouseRelease, canvas(), end, button, modifiers);
}

void Editor::turnWheel(Vec2 place, int notches, Qt::KeyboardModifiers modifiers)
{
    const QPointF pixel = view().toScreen(place);
    QWheelEvent event(pixel, canvas().mapToGlobal(pixel), {}, {0, notches * QWheelEvent::DefaultDeltasPerStep},
                      Qt::NoButton, modifiers, Qt::NoScrollPhase, false);
    QApplication::sendEvent(&canvas(), &event);
}

QList<QAction*> menuEntries(const QWidget& menuOrBar)
{
    QList<QAction*> entries;
    for (QAction* action : menuOrBar.actions()) {
        if (!action->isSeparator() && menuOrBar.inherits("QMenu"))
            entries << action;
        if (const QMenu* submenu = action->menu())
            entries << menuEntries(*submenu);
    }
    return entries;
}

void typeNumber(QDialog& dialog, const QString& name, int value)
{
    for (QAbstractSpinBox* box : dialog.findChildren<QAbstractSpinBox*>()) {
        if (box->objectName() == name || box->accessibleName() == name) {
            box->selectAll();
            QTest::keyClicks(box, QString::number(value));
            return;
        }
    }
    QFAIL(qPrintable("No box is called " + name));
}

QString textOf(Vec2 place)
{
    return QString("%1,%2").arg(place.x + 0.0).arg(place.y + 0.0);
}

} // namespace patrol::test
