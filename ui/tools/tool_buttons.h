#pragma once

#include <QList>

class QAction;
class QToolBar;

namespace patrol::ui {

/// Adds a button for each action. One that has a menu of tools becomes a button for the last of them that was used,
/// with an arrow for the others.
void addToolButtons(QToolBar& bar, const QList<QAction*>& entries);

} // namespace patrol::ui
