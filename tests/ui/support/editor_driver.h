#pragma once

#include "core/editing/shapes.h"
#include "ui/window/editor_parts.h"
#include "ui/window/main_window.h"

#include <QKeyCombination>
#include <QTest>

#include <initializer_list>
#include <string>
#include <vector>

namespace patrol::test {

/// A real window, worked by mouse and keys. Events enter as the window system's do, so focus, mouse grabs and
/// shortcuts all have their say. Places are in the level's units.
class Editor {
public:
    /// `members` is the inside of a level file, without its format and version.
    explicit Editor(const std::string& members = {});

    ui::MainWindow& window() { return m_window; }
    ui::EditorParts& parts() { return m_window.parts(); }
    const Level& level() { return parts().document.level(); }
    const Selection& selection() { return parts().document.selection(); }
    const ui::Viewport& view() { return parts().canvas.scene.viewport(); }
    /// Once it has caught up with the last edit. Nothing else here waits for that, so input races it as a user's does.
    const World& world();
    /// As it is on screen now, which may be an earlier level's.
    const World& shownWorld() { return parts().playback.world(); }
    int undoSteps() { return parts().document.undoStack().index(); }

    /// The text of the label with this object name.
    QString reading(const QString& name);
    /// The title of the card on the canvas, if there is one.
    QString notice();
    /// What the message bar says.
    QString messages();
    /// Where the selection's handle for this undo step is. Throws if there is none.
    Vec2 handle(const QString& action);
    /// Throws if there is none.
    QAction& action(const QString& name);

    /// Gives the keyboard back to this window's canvas.
    void focus();
    void key(QKeyCombination keys, int times = 1);
    void hold(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void letGo(Qt::Key key);
    /// Opens the action's menu and picks it.
    void choose(const QString& name);
    void choose(QAction& action);
    /// Clicks a button of the message bar.
    void answerMessage(const QString& button);

    void mouse(QTest::MouseAction action, const QWidget& widget, QPointF pixel, Qt::MouseButton button = Qt::LeftButton,
               Qt::KeyboardModifiers modifiers = {});
    void moveTo(Vec2 place, Qt::KeyboardModifiers modifiers = {});
    void press(Vec2 place, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    void release(Vec2 place, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    void click(Vec2 place, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    void clickEach(std::initializer_list<Vec2> places);
    void doubleClick(Vec2 place);
    void drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    void turnWheel(Vec2 place, int notches, Qt::KeyboardModifiers modifiers = {});

private:
    QWidget& canvas() { return *parts().canvas.view.viewport(); }

    ui::MainWindow m_window;
};

/// Every entry of the menu bar's menus and their submenus, without the separators.
QList<QAction*> menuEntries(const QWidget& menuOrBar);

/// Types over a spin box of a dialog, which is found by its object name or its accessible name.
void typeNumber(QDialog& dialog, const QString& name, int value);

/// Such as "10,-5", to six digits.
QString textOf(Vec2 place);

/// Such as "0,0 10,0 10,10".
template <EditableShape T>
QString textOf(const T& shape)
{
    QStringList places;
    for (const Vec2 place : placesOf(shape))
        places << textOf(place);
    return places.join(u' ');
}

} // namespace patrol::test
