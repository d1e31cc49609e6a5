#pragma once

#include <QList>
#include <QObject>

class QAction;
class QDockWidget;
class QMainWindow;
class QTabWidget;

namespace patrol::ui {

struct ActionInfo;
struct EditorParts;

/// Where the panels sit, and the switch between editing the level and editing behaviours.
class PanelLayout : public QObject {
    Q_OBJECT

public:
    PanelLayout(QMainWindow& window, EditorParts& parts);

    /// Show or hide a panel, or reset them all.
    QList<QAction*> panelActions() const { return m_panelActions; }
    /// Bring the inspector or an analysis to the front.
    QList<QAction*> tabActions() const { return m_tabActions; }
    QAction* behavioursAction() const { return m_behaviours; }

    void showOutline();
    /// Call it once the window has its toolbars.
    void restore();
    void remember();

private:
    void addCentre();
    void addTabs();
    QDockWidget* addDock(QWidget& panel, Qt::DockWidgetArea area, const ActionInfo& toggle);
    void bringForward(QDockWidget& dock);
    void showBehaviour(const QString& name);
    void setBehavioursShown(bool shown);
    void resetSizes();

    QMainWindow& m_window;
    EditorParts& m_parts;
    QTabWidget* m_tabs;
    QDockWidget* m_outline = nullptr;
    QDockWidget* m_side = nullptr;
    QDockWidget* m_timeline = nullptr;
    QAction* m_behaviours = nullptr;
    QList<QAction*> m_panelActions;
    QList<QAction*> m_tabActions;
    QByteArray m_defaultState;
    /// Kept while the behaviour editor has the side panels' room.
    QByteArray m_levelState;
};

} // namespace patrol::ui
