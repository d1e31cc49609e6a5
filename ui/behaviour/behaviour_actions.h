#pragma once

#include <QObject>

class QAction;

namespace patrol {
struct Behaviour;
}

namespace patrol::ui {

class BehaviourFocus;

/// The commands that act on a behaviour as a whole.
class BehaviourActions : public QObject {
    Q_OBJECT

public:
    BehaviourActions(BehaviourFocus& focus, QObject* parent);

    QAction* const create;
    QAction* const duplicate;
    QAction* const rename;
    QAction* const remove;
    QAction* const copy;
    QAction* const paste;
    QAction* const assign;

Q_SIGNALS:
    void refused(const QString& reason);

private:
    void refresh();
    void addLike(const Behaviour& model, const QString& description);
    void removeShown();
    void copyShown();
    void pasteFromClipboard();
    void assignToSelection();

    BehaviourFocus& m_focus;
};

} // namespace patrol::ui
