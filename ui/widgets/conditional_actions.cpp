#include "ui/widgets/conditional_actions.h"

#include "ui/document/document.h"
#include "ui/style/actions.h"

namespace patrol::ui {

ConditionalActions::ConditionalActions(Document& document) : m_document(document)
{
    connect(&document, &Document::selectionChanged, this, &ConditionalActions::refresh);
    connect(&document, &Document::levelChanged, this, &ConditionalActions::refresh);
    connect(&document, &Document::gestureEnded, this, &ConditionalActions::refresh);
}

QAction* ConditionalActions::add(const ActionInfo& info, std::function<bool()> applies, std::function<void()> act)
{
    // A drag is rolled back first, and that may change the selection.
    QAction* action = makeAction(info, this, [this, applies, act = std::move(act)] {
        m_document.cancelGesture();
        if (applies())
            act();
    });
    action->setEnabled(applies());
    m_actions << action;
    m_conditions.emplace_back(action, std::move(applies));
    return action;
}

void ConditionalActions::addSeparator()
{
    m_actions << makeSeparator(this);
}

void ConditionalActions::refresh()
{
    if (m_document.inGesture())
        return;
    for (const auto& [action, applies] : m_conditions)
        action->setEnabled(applies());
}

} // namespace patrol::ui
