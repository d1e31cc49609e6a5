#pragma once

#include "ui/style/actions.h"

#include <QVariant>

#include <functional>
#include <vector>

// Actions whose state is kept in the user's settings, under the action's name.
namespace patrol::ui {

/// `apply` is called at once with the remembered state, and again on each change.
QAction* makeRememberedToggle(const ActionInfo& info, bool byDefault, QObject* parent,
                              const std::function<void(bool)>& apply);

struct MenuChoice {
    QString text;
    QString value;
};

/// A submenu of which one entry is checked. `apply` is called when the user chooses.
QAction* makeRememberedChoice(const ActionInfo& info, const std::vector<MenuChoice>& choices, const QString& byDefault,
                              QObject* parent, const std::function<void(const QString&)>& apply);
QString rememberedChoice(const char* name, const QString& byDefault = {});

/// Sets the theme and the language that the user chose last. Call it once, before any window is made.
void applyAppearance();
/// The menus that choose them. `say` tells the user what a choice still needs, such as a restart.
QList<QAction*> makeAppearanceActions(QObject* parent, const std::function<void(const QString&)>& say);

} // namespace patrol::ui
