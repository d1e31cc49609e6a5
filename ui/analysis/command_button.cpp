#include "ui/analysis/command_button.h"

#include <utility>

namespace patrol::ui {

CommandButton::CommandButton(const ActionInfo& info, const QString& label, std::function<void()> command,
                             QWidget* parent)
    : QPushButton(label, parent), m_action(makeAction(info, this, std::move(command)))
{
    setObjectName(m_action->objectName());
    setIcon(m_action->icon());
    setToolTip(info.help);
    setAccessibleDescription(info.help);
    connect(this, &QPushButton::clicked, m_action, &QAction::trigger);
}

void CommandButton::changeEvent(QEvent* event)
{
    QPushButton::changeEvent(event);
    m_action->setEnabled(isEnabled());
}

} // namespace patrol::ui
