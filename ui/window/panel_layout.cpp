#include "ui/window/panel_layout.h"

#include "core/model/lookup.h"
#include "ui/analysis/problems_panel.h"
#include "ui/document/conversions.h"
#include "ui/style/actions.h"
#include "ui/window/editor_parts.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QScreen>
#include <QSettings>
#include <QSplitter>
#include <QTabWidget>
#include <QVBoxLayout>

namespace patrol::ui {

namespace {

constexpr const char* geometryKey = "window/geometry";
constexpr const char* stateKey = "window/panels";
constexpr QSize defaultSize{1366, 768};

} // namespace

PanelLayout::PanelLayout(QMainWindow& window, EditorParts& parts) : m_window(window), m_parts(parts)
{
    window.setDockOptions(QMainWindow::AllowTabbedDocks | QMainWindow::AllowNestedDocks);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.setDocumentMode(true);
    // The side panels get the full height on the right, where forms and plots need it.
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);

    addCentre();
    m_outline = addDock(parts.outline, Qt::LeftDockWidgetArea,
                        {"show-outline", tr("Outline"), tr("Show or hide the list of everything in the level.")});
    m_inspector = addDock(parts.inspector, Qt::RightDockWidgetArea,
                          {"show-inspector", tr("Inspector"), tr("Show or hide the selection's settings.")});
    m_timeline = addDock(parts.timeline, Qt::BottomDockWidgetArea,
                         {"show-timeline", tr("Timeline"), tr("Show or hide the timeline and the event log.")});
    // Its row of controls serves as its heading.
    m_timeline->setTitleBarWidget(new QWidget);
    addAnalysisDocks();

    m_panelActions << makeSeparator(this)
                   << makeAction({"reset-layout", tr("&Reset Layout"), tr("Put the panels back where they began.")},
                                 this, [this] {
                                     m_behaviours->setChecked(false);
                                     m_window.restoreState(m_defaultState);
                                     resetSizes();
                                 });
    m_behaviours = makeToggle({"behaviour",
                               tr("&Behaviours"),
                               tr("Edit guards' senses, motion and state machines beside the canvas."),
                               {Qt::CTRL | Qt::Key_B}},
                              false, this, [this](bool shown) { setBehavioursShown(shown); });
    connect(&parts.behaviours, &BehaviourEditor::attentionRequested, this, [this] { m_behaviours->setChecked(true); });
    connect(&parts.inspector, &Inspector::behaviourRequested, this, &PanelLayout::showBehaviour);
    connect(&parts.analysis.problems(), &ProblemsPanel::behaviourChosen, this, [this](EntityId id) {
        if (const Behaviour* behaviour = findById(m_parts.document.level().behaviours, id))
            showBehaviour(toQString(behaviour->name));
    });
}

void PanelLayout::showBehaviour(const QString& name)
{
    m_behaviours->setChecked(true);
    m_parts.behaviours.showBehaviour(name);
}

void PanelLayout::showOutline()
{
    bringForward(*m_outline);
}

void PanelLayout::restore()
{
    m_defaultState = m_window.saveState();
    const QSettings settings;
    if (!m_window.restoreGeometry(settings.value(geometryKey).toByteArray()))
        m_window.resize(defaultSize.boundedTo(m_window.screen()->availableSize()));
    if (!m_window.restoreState(settings.value(stateKey).toByteArray()))
        resetSizes();
}

void PanelLayout::remember()
{
    QSettings settings;
    settings.setValue(geometryKey, m_window.saveGeometry());
    settings.setValue(stateKey, m_behaviours->isChecked() ? m_levelState : m_window.saveState());
}

void PanelLayout::addCentre()
{
    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(&m_parts.canvas.view);
    splitter->addWidget(&m_parts.behaviours);
    splitter->setSizes({4000, 9000});
    m_parts.behaviours.hide();

    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(&m_parts.messages);
    column->addWidget(splitter, 1);
    m_window.setCentralWidget(centre);
}

void PanelLayout::addAnalysisDocks()
{
    const auto addAction = [this](const ActionInfo& info, QDockWidget* dock) {
        m_analysisActions << makeAction(info, this, [this, dock] { bringForward(*dock); });
    };
    const QList<ActionInfo> analyses{
        {"problems", tr("&Problems"), tr("List what is wrong with the level, with fixes."), {Qt::CTRL | Qt::Key_2}},
        {"coverage", tr("&Coverage"), tr("Map what the guards ever see, and how often."), {Qt::CTRL | Qt::Key_3}},
        {"sneak", tr("&Sneak"), tr("Search for a way to the goal that no guard notices."), {Qt::CTRL | Qt::Key_4}},
        {"trials",
         tr("&Trials"),
         tr("Have bots play many runs, to measure how hard the level is."),
         {Qt::CTRL | Qt::Key_5}},
    };
    for (qsizetype i = 0; i < analyses.size(); ++i) {
        QWidget* panel = m_parts.analysis.panels().at(i);
        QDockWidget* dock =
            addDock(*panel, Qt::RightDockWidgetArea, {analyses[i].name, panel->windowTitle(), analyses[i].help});
        connect(panel, &QWidget::windowTitleChanged, dock, &QWidget::setWindowTitle);
        // Qt only moves a tab that is behind out of sight, and the panel would go on working.
        connect(dock, &QDockWidget::visibilityChanged, panel, &QWidget::setVisible);
        m_window.tabifyDockWidget(m_inspector, dock);
        addAction(analyses[i], dock);
    }
    addAction(
        {"inspect", tr("Back to the &Inspector"), tr("Bring the inspector to the front."), {Qt::CTRL | Qt::Key_1}},
        m_inspector);
    m_inspector->raise();
}

QDockWidget* PanelLayout::addDock(QWidget& panel, Qt::DockWidgetArea area, const ActionInfo& toggle)
{
    auto* dock = new QDockWidget(toggle.text, &m_window);
    dock->setObjectName(QLatin1StringView(toggle.name) + QStringLiteral("-dock"));
    dock->setWidget(&panel);
    m_window.addDockWidget(area, dock);

    QAction* action = dock->toggleViewAction();
    action->setToolTip(toggle.help);
    action->setStatusTip(toggle.help);
    connect(action, &QAction::triggered, dock, &QWidget::raise);
    m_panelActions << action;
    return dock;
}

void PanelLayout::bringForward(QDockWidget& dock)
{
    m_behaviours->setChecked(false);
    dock.show();
    dock.raise();
}

void PanelLayout::setBehavioursShown(bool shown)
{
    m_parts.behaviours.setVisible(shown);
    if (!shown) {
        m_window.restoreState(m_levelState);
        m_parts.canvas.view.setFocus();
        return;
    }
    m_levelState = m_window.saveState();
    for (QDockWidget* dock : m_window.findChildren<QDockWidget*>())
        dock->setVisible(dock == m_timeline && dock->isVisible());
}

void PanelLayout::resetSizes()
{
    m_window.resizeDocks({m_outline, m_inspector}, {190, 340}, Qt::Horizontal);
    m_window.resizeDocks({m_timeline}, {150}, Qt::Vertical);
    m_inspector->raise();
}

} // namespace patrol::ui
