#pragma once

#include "ui/style/actions.h"

#include <QPushButton>

#include <functional>

namespace patrol::ui {

/// A panel's button with a short label, and a fully named action that does the same from a menu.
class CommandButton : public QPushButton {
    Q_OBJECT

public:
    CommandButton(const ActionInfo& info, const QString& label, std::function<void()> command, QWidget* parent);

    QAction* menuAction() const { return m_action; }

protected:
    void changeEvent(QEvent* event) override;

private:
    QAction* m_action;
};

} // namespace patrol::ui
