#pragma once

#include "ui/document/document.h"
#include "ui/widgets/forms/subject.h"

#include <QObject>

#include <optional>
#include <string>

namespace patrol::ui {

/// A state, one of a state's transitions, or nothing.
struct GraphPick {
    std::optional<std::size_t> state;
    std::optional<std::size_t> transition;

    bool operator==(const GraphPick&) const = default;
};

/// Which behaviour is being edited, and what is picked in it. Both stay valid through any edit, undo or reload.
class BehaviourFocus : public QObject {
    Q_OBJECT

public:
    using Edit = std::function<void(Behaviour&)>;

    BehaviourFocus(Document& document, QObject* parent);

    Document& document() const { return m_document; }
    /// The level's own, or a built-in one. The reference holds until the next edit.
    const Behaviour& behaviour() const;
    bool isBuiltIn() const { return behaviour().id == noEntity; }
    /// Does nothing for an unknown name.
    void show(const std::string& name);

    const GraphPick& picked() const { return m_picked; }
    void pick(GraphPick pick);

    /// Applies an edit of the graph to the behaviour. If that changes a built-in one, the level gets its own copy.
    Change graphChange(Edit edit) const;
    void editGraph(const QString& description, Edit edit);

    // Writing through these also copies a built-in behaviour into the level.
    Subject<Behaviour> behaviourSubject() const;
    Subject<State> stateSubject() const;
    Subject<Transition> transitionSubject() const;

Q_SIGNALS:
    /// Another behaviour is shown. pickChanged() follows.
    void switched();
    void pickChanged();

private:
    void followLevel();
    GraphPick fitted(GraphPick pick) const;

    Document& m_document;
    std::string m_name = Guard().behaviour;
    std::string m_previousName; ///< To go back to when an undo takes the present one away.
    EntityId m_id = noEntity;
    GraphPick m_picked;
    std::string m_pickedName;
    std::size_t m_stateCount = 0;
};

} // namespace patrol::ui
