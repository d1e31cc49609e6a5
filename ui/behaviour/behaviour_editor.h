#pragma once

#include <QList>
#include <QWidget>

class QAction;
class QActionGroup;
class QTabWidget;

namespace patrol::ui {

class BehaviourActions;
class BehaviourFocus;
class ChoiceBox;
class Document;
class GraphView;
class GuardFollower;
class Note;
class Playback;
class Refresher;
class SensesPage;
class StateActions;
class StatePage;

/// One behaviour's state machine as a graph, with its senses and motion beside it.
class BehaviourEditor : public QWidget {
    Q_OBJECT

public:
    BehaviourEditor(Document& document, Playback& playback, QWidget* parent = nullptr);

    void showBehaviour(const QString& name);
    QList<QAction*> menuActions() const { return m_menuActions; }

    QSize sizeHint() const override { return {880, 500}; }

Q_SIGNALS:
    /// A menu action has added a behaviour, so the window should bring this into view.
    void attentionRequested();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makeToolBar();
    QWidget* makeGraphPane();
    void addInput();
    void listMenuActions();
    void refresh();
    void showSighting();
    void renameBehaviour();
    void showStatus();
    QString usageText() const;

    BehaviourFocus* m_focus;
    GuardFollower* m_follower;
    BehaviourActions* m_behaviourActions;
    StateActions* m_stateActions;
    GraphView* m_graph;
    QAction* m_fit;
    ChoiceBox* m_chooser;
    Note* m_status;
    Note* m_problem;
    QTabWidget* m_pages;
    StatePage* m_statePage;
    SensesPage* m_sensesPage;
    Refresher* m_refresher;
    QList<QAction*> m_menuActions;
    /// Those that act on the behaviour that is shown. Out of view, nobody could tell which that is.
    QActionGroup* m_actionsOnShown = nullptr;
    bool m_needsFit = true;
};

} // namespace patrol::ui
