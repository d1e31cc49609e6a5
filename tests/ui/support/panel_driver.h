#pragma once

#include "ui/document/document.h"

#include <QWidget>

class QAbstractItemView;
class QLineEdit;
class QModelIndex;

// Works the inspector, the outline and the behaviour editor as a user does, by mouse and keys.
namespace patrol::test {

/// A player, a goal, a solid wall and a thin one, two routes, three guards and two vehicles.
Level furnishedLevel();
/// Of the entity with this name.
EntityId idNamed(const ui::Document& document, std::string_view name);
/// Why the level could not be saved. Empty if it could.
QString faultIn(const Level& level);

void showPanel(QWidget& panel, QSize size);
/// Lets panels catch up with the document.
void settlePanels();

/// The widgets in view that have this object name.
QList<QWidget*> widgetsInView(const QWidget& panel, const QString& name);
/// The first of them. Throws if there is none.
QWidget& widgetInView(const QWidget& panel, const QString& name);
/// A text box of the field with this key.
QLineEdit& fieldBox(const QWidget& panel, const QString& key, int part = 0);
/// The complaint in view, if any.
QString problemIn(const QWidget& panel);

/// Replaces the box's text, and presses `finish`.
void typeOver(QWidget& box, const QString& text, Qt::Key finish = Qt::Key_Return);
/// Opens a field's drop-down list and picks an option.
void chooseOption(const QWidget& panel, const QString& key, const QString& label);
/// Clicks the button of the action with this object name.
void clickButton(const QWidget& panel, const QString& action);
void clickCell(QAbstractItemView& view, const QModelIndex& cell, Qt::KeyboardModifiers modifiers = {});

} // namespace patrol::test
