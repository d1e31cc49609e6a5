#pragma once

#include <QAction>
#include <QKeySequence>
#include <QList>

#include <utility>

namespace patrol::ui {

struct ActionInfo {
    const char* name = ""; ///< The object name, by which tests find it. An icon of this name is used if there is one.
    QString text;
    QString help; ///< A sentence, for the tooltip and the status bar.
    QList<QKeySequence> shortcuts;
    const char* icon = nullptr; ///< If it differs from the name.
};

QAction* makeAction(const ActionInfo& info, QObject* parent);

template <typename Owner, typename Slot>
QAction* makeAction(const ActionInfo& info, Owner* parent, Slot slot)
{
    QAction* action = makeAction(info, parent);
    QObject::connect(action, &QAction::triggered, parent, std::move(slot));
    return action;
}

/// A checkable action. The slot gets its state.
template <typename Owner, typename Slot>
QAction* makeToggle(const ActionInfo& info, bool checked, Owner* parent, Slot slot)
{
    QAction* action = makeAction(info, parent);
    action->setCheckable(true);
    action->setChecked(checked);
    QObject::connect(action, &QAction::toggled, parent, std::move(slot));
    return action;
}

QAction* makeSeparator(QObject* parent);

/// Sets the text for menus, and the same without its mnemonic for buttons.
void setActionText(QAction& action, const QString& text);

/// Unlike QAction::iconText(), this also drops the bracketed letter that Chinese and Japanese add, as in "文件(&F)".
QString withoutMnemonic(QString text);

/// A user's text for a menu, where an ampersand would otherwise mark a mnemonic.
QString menuText(QString text);

} // namespace patrol::ui
