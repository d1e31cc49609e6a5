#include "tests/ui/support/panel_driver.h"

#include "core/formats/level/level_file.h"

#include <QAbstractItemView>
#include <QAction>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QTest>
#include <QToolButton>

#include <stdexcept>

namespace patrol::test {

Level furnishedLevel()
{
    return parseLevel(R"({"format": "patrol-level", "version": 1, "name": "Yard",
        "player": {"position": [-40, 40]},
        "goal": {"position": [40, -40]},
        "walls": [{"name": "hut", "points": [[22, 22], [28, 22], [28, 28]]},
                  {"name": "fence", "points": [[-30, 0], [-30, 9]], "closed": false}],
        "routes": [{"name": "round", "points": [[0, 0], [10, 0], [10, 10], [0, 10]]},
                   {"name": "beat", "mode": "pingpong", "points": [[0, -20], [10, -20]]}],
        "guards": [{"name": "Ann", "route": "round", "start": 3},
                   {"name": "Bob", "route": "beat", "speed": 7, "behaviour": "sentry"},
                   {"name": "Cy", "position": [30, -5]}],
        "vehicles": [{"name": "cat", "position": [1, 2], "steering": [{"type": "seek", "target": "Ann"}]},
                     {"name": "dog", "position": [3, 4], "steering": [{"type": "seek", "target": "cat"}]}]})")
        .level;
}

EntityId idNamed(const ui::Document& document, std::string_view name)
{
    EntityId id = noEntity;
    forEachEntity(document.level(), [&](const Entity& entity) { id = entity.name == name ? entity.id : id; });
    return id;
}

QString faultIn(const Level& level)
{
    const auto fault = validateLevel(level);
    return fault ? QString::fromStdString(fault->text()) : QString();
}

void showPanel(QWidget& panel, QSize size)
{
    panel.resize(size);
    panel.show();
    panel.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&panel));
    settlePanels();
}

void settlePanels()
{
    // A refresh asks for a layout, which may ask for its parent's.
    for (int round = 0; round < 6; ++round)
        QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

QList<QWidget*> widgetsInView(const QWidget& panel, const QString& name)
{
    settlePanels();
    QList<QWidget*> found = panel.findChildren<QWidget*>(name);
    found.removeIf([](const QWidget* widget) { return !widget->isVisible(); });
    return found;
}

QWidget& widgetInView(const QWidget& panel, const QString& name)
{
    const QList<QWidget*> found = widgetsInView(panel, name);
    if (found.isEmpty())
        throw std::runtime_error("Nothing in view is called " + name.toStdString());
    return *found.front();
}

QLineEdit& fieldBox(const QWidget& panel, const QString& key, int part)
{
    return *widgetInView(panel, key).findChildren<QLineEdit*>().at(part);
}

QString problemIn(const QWidget& panel)
{
    const QList<QWidget*> notes = widgetsInView(panel, "problem");
    return notes.isEmpty() ? QString() : qobject_cast<QLabel*>(notes.front())->text();
}

void typeOver(QWidget& box, const QString& text, Qt::Key finish)
{
    QTest::mouseClick(&box, Qt::LeftButton);
    QTest::keySequence(&box, QKeySequence::SelectAll);
    QTest::keyClick(&box, Qt::Key_Backspace);
    QTest::keyClicks(&box, text);
    QTest::keyClick(&box, finish);
    settlePanels();
}

void chooseOption(const QWidget& panel, const QString& key, const QString& label)
{
    QWidget& field = widgetInView(panel, key);
    auto* box = field.inherits("QComboBox") ? qobject_cast<QComboBox*>(&field) : field.findChild<QComboBox*>();
    QTest::keyClick(box, Qt::Key_F4);
    const int row = box->findText(label);
    QVERIFY2(row >= 0, qPrintable(label));
    QTest::keyClick(box->view(), Qt::Key_Home);
    for (int step = 0; step < row; ++step)
        QTest::keyClick(box->view(), Qt::Key_Down);
    QTest::keyClick(box->view(), Qt::Key_Return);
    // With no window manager, nobody else gives the focus back after a pop-up.
    box->activateWindow();
    settlePanels();
}

void clickButton(const QWidget& panel, const QString& action)
{
    settlePanels();
    for (QToolButton* button : panel.findChildren<QToolButton*>()) {
        if (button->isVisible() && button->defaultAction() && button->defaultAction()->objectName() == action) {
            QTest::mouseClick(button, Qt::LeftButton);
            settlePanels();
            return;
        }
    }
    throw std::runtime_error("No button in view is called " + action.toStdString());
}

void clickCell(QAbstractItemView& view, const QModelIndex& cell, Qt::KeyboardModifiers modifiers)
{
    QTest::mouseClick(view.viewport(), Qt::LeftButton, modifiers, view.visualRect(cell).center());
    settlePanels();
}

} // namespace patrol::test
