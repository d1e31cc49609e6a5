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
#include <QTabBar>
#include <QTabWidget>
#include <QVBoxLayout>

namespace patrol::ui {

namespace {

constexpr const char* geometryKey = "window/geometry";
constexpr const char* stateKey = "window/panels";
constexpr QSize defaultSize{1366, 768};

} // namespace

PanelLayout::PanelLayout(QMainWindow& window, EditorParts& parts)
    : m_window(window), m_parts(parts), m_tabs(new QTabWidget)
{
    window.setDockOptions({});
    // The side panels get the full height on the right, where forms and plots need it.
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);

    addCentre();
    m_outline = addDock(parts.outline, Qt::LeftDockWidgetArea,
                        {"show-outline", tr("Outline"), tr("Show or hide the list of everything in the level.")});
    m_side = addDock(*m_tabs, Qt::RightDockWidgetArea,
                     {"show-inspector", tr("Inspector and Analysis"),
                      tr("Show or hide the selection's settings and the analyses.")});
    m_timeline = addDock(parts.timeline, Qt::BottomDockWidgetArea,
                         {"show-timeline", tr("Timeline"), tr("Show or hide the timeline and the event log.")});
    // Their first rows serve as their headings, and a small screen needs the room.
    for (QDockWidget* dock : {m_outline, m_side, m_timeline})
        dock->setTitleBarWidget(new QWidget);
    addTabs();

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
    if (!m_window.restoreGeometry(settings.value(geometryKey).toByteArray())) {
        const QSize room = m_window.screen()->availableSize();
        m_window.resize(defaultSize.boundedTo(room));
        // The frame's size is not known yet, and on a small screen it would push the status bar out of sight.
        constexpr QMargins frameAllowance(10, 50, 10, 10);
        if (defaultSize.grownBy(frameAllowance).boundedTo(room) != defaultSize.grownBy(frameAllowance))
            m_window.setWindowState(Qt::WindowMaximized);
    }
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
    splitter->setSizes({4000, 6000});
    m_parts.behaviours.hide();

    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(&m_parts.messages);
    column->addWidget(m_parts.analysis.strip());
    column->addWidget(splitter, 1);
    m_window.setCentralWidget(centre);
}

void PanelLayout::addTabs()
{
    const QList<ActionInfo> infos{
        {"inspect", tr("&Inspector"), tr("Show the selection's settings."), {Qt::CTRL | Qt::Key_1}},
        {"problems", tr("&Problems"), tr("List what is wrong with the level, with fixes."), {Qt::CTRL | Qt::Key_2}},
        {"coverage", tr("&Coverage"), tr("Map what the guards ever see, and how often."), {Qt::CTRL | Qt::Key_3}},
        {"rating",
         tr("&Rating"),
         tr("Find how forgiving the level is, the ways through it and where they are tight."),
         {Qt::CTRL | Qt::Key_4},
         "sneak"},
        {"trials",
         tr("&Trials"),
         tr("Have bots play many runs, to measure how hard the level is."),
         {Qt::CTRL | Qt::Key_5}},
    };
    m_tabs->setDocumentMode(true);
    m_tabs->tabBar()->setExpanding(true);
    m_tabs->tabBar()->setFocusPolicy(Qt::TabFocus);
    m_tabs->tabBar()->setAccessibleName(tr("Side panels"));
    const QList<QWidget*> panels = QList<QWidget*>{&m_parts.inspector} << m_parts.analysis.panels();
    for (int i = 0; i < panels.size(); ++i) {
        QAction* action = makeAction(infos.at(i), this, [this, i] {
            bringForward(*m_side);
            m_tabs->setCurrentIndex(i);
        });
        m_tabActions << action;
        m_tabs->addTab(panels[i], action->iconText());
        m_tabs->setTabToolTip(i, action->toolTip());
        connect(panels[i], &QWidget::windowTitleChanged, this,
                [this, i](const QString& title) { m_tabs->setTabText(i, title); });
    }
    // The other analyses draw on the canvas, so they stay in front while things are picked to be edited.
    connect(&m_parts.outline, &Outline::picked, this, [this] {
        if (m_tabs->currentWidget() == &m_parts.analysis.problems())
            m_tabs->setCurrentWidget(&m_parts.inspector);
    });
    connect(&m_parts.analysis, &AnalysisPanels::panelRequested, this,
            [this](QWidget* panel) { m_tabActions.at(m_tabs->indexOf(panel))->trigger(); });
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
    m_panelActions << action;
    return dock;
}

void PanelLayout::bringForward(QDockWidget& dock)
{
    m_behaviours->setChecked(false);
    dock.show();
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
    m_window.resizeDocks({m_outline, m_side}, {200, 350}, Qt::Horizontal);
    m_window.resizeDocks({m_timeline}, {166}, Qt::Vertical);
}

} // namespace patrol::ui
