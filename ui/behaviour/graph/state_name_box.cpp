#include "ui/behaviour/graph/state_name_box.h"

#include "core/editing/behaviour_edits.h"
#include "ui/behaviour/graph/graph_view.h"
#include "ui/document/conversions.h"

#include <QKeyEvent>

namespace patrol::ui {

StateNameBox::StateNameBox(GraphView& view, BehaviourFocus& focus) : TextBox(&view), m_view(view), m_focus(focus)
{
    setObjectName("state-name-box");
    setAccessibleName(tr("State name"));
    setAlignment(Qt::AlignCenter);
    hide();
    connect(this, &TextBox::entered, this, &StateNameBox::rename);
    connect(&focus, &BehaviourFocus::pickChanged, this, &StateNameBox::finish);
}

void StateNameBox::open()
{
    const auto state = m_focus.picked().state;
    if (!state)
        return;
    m_view.display(m_focus.document().level(), m_focus.behaviour());
    const QRectF& box = m_view.graph().states[*state].rect;
    m_view.ensureVisible(box, 0, 0);
    QRect place = m_view.mapFromScene(box).boundingRect();
    const QPoint centre = place.center();
    place.setSize({std::max(place.width() - 8, 100), sizeHint().height()});
    place.moveCenter(centre);
    setGeometry(place);

    const QString name = toQString(m_focus.behaviour().states[*state].name);
    display(name, name);
    show();
    setFocus();
    selectAll();
}

void StateNameBox::rename(const QString& text)
{
    const auto state = m_focus.picked().state;
    if (!state)
        return;
    const std::string name = text.toStdString();
    if (const auto problem = stateNameProblem(m_focus.behaviour(), *state, name)) {
        Q_EMIT refused(toQString(*problem));
        return;
    }
    discardTyping();
    m_focus.editGraph(tr("Rename State"), [&](Behaviour& behaviour) { renameState(behaviour, *state, name); });
}

void StateNameBox::finish()
{
    discardTyping();
    if (hasFocus())
        m_view.setFocus();
    hide();
}

void StateNameBox::keyPressEvent(QKeyEvent* event)
{
    TextBox::keyPressEvent(event);
    const bool closes =
        event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Escape;
    if (closes && !isModified())
        finish();
}

void StateNameBox::focusOutEvent(QFocusEvent* event)
{
    TextBox::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason)
        hide();
}

} // namespace patrol::ui
