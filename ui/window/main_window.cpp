#include "ui/window/main_window.h"

#include "ui/playback/scoreboard.h"
#include "ui/tools/tool_buttons.h"
#include "ui/tools/tool_options.h"
#include "ui/window/editor_parts.h"
#include "ui/window/panel_layout.h"
#include "ui/window/preferences.h"
#include "ui/window/status_bar.h"

#include <QApplication>
#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QToolBar>
#include <QToolButton>

namespace patrol::ui {

namespace {

using namespace Qt::StringLiterals;

QString droppedFile(const QDropEvent& event)
{
    return event.mimeData()->urls().value(0).toLocalFile();
}

QMenu* menuOf(const QList<QList<QAction*>>& groups, QWidget* parent)
{
    auto* menu = new QMenu(parent);
    menu->setToolTipsVisible(true);
    for (const QList<QAction*>& group : groups) {
        menu->addSeparator();
        menu->addActions(group);
    }
    return menu;
}

} // namespace

MainWindow::MainWindow(QWidget* parent)
    : QMainWindow(parent), m_parts(std::make_unique<EditorParts>(*this)),
      m_layout(std::make_unique<PanelLayout>(*this, *m_parts))
{
    setWindowIcon(QIcon(u":/icons/app.svg"_s));
    setAcceptDrops(true);
    addMenus();
    addToolBars();
    addStatusBar();
    m_layout->restore();

    connect(&m_parts->canvas.tools, &ToolBox::contextMenuRequested, this, &MainWindow::showContextMenu);
    connect(&m_parts->file.file(), &DocumentFile::pathChanged, this, &MainWindow::updateTitle);
    connect(&m_parts->document.undoStack(), &QUndoStack::cleanChanged, this, &MainWindow::updateTitle);
    updateTitle();
    m_parts->canvas.view.setFocus();
}

MainWindow::~MainWindow()
{
    // Rolled back later, a drag would signal to parts that are already gone.
    m_parts->document.cancelGesture();
    hide();
}

void MainWindow::open(const QString& path)
{
    if (path.endsWith(u".replay.json", Qt::CaseInsensitive))
        m_parts->run.openReplay(path);
    else
        m_parts->file.open(path);
}

void MainWindow::offerRecovery()
{
    m_parts->file.offerRecovery();
}

bool MainWindow::event(QEvent* event)
{
    // Behind a modal dialog, nobody can steer the player.
    if (event->type() == QEvent::WindowBlocked)
        m_parts->playback.pause();
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    m_parts->playback.pause();
    // A value that is still being typed is an edit too.
    m_parts->canvas.view.setFocus();
    event->setAccepted(m_parts->file.confirmClose());
    if (event->isAccepted()) {
        m_layout->remember();
        m_parts->analysis.stopWork();
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!droppedFile(*event).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    // Later, so that a question about unsaved edits does not hold up the program that the file came from.
    QMetaObject::invokeMethod(this, [this, path = droppedFile(*event)] { open(path); }, Qt::QueuedConnection);
    event->acceptProposedAction();
}

void MainWindow::addMenus()
{
    EditorParts& parts = *m_parts;
    const QList<QAction*> exchange{
        parts.exchange.importAction(), parts.map.updateAction(), parts.exchange.reimportAction(),
        makeSubmenu("export", tr("&Export"), tr("Write the level for people to see, or for another program."),
                    parts.sharing.actions() << makeSeparator(this) << parts.exchange.exportActions())};
    const QList<QAction*> appearance =
        makeAppearanceActions(this, [this](const QString& message) { m_parts->messages.post(u"language"_s, message); });

    addMenu(tr("&File"), {parts.file.openActions(), parts.file.saveActions(), exchange, makeWindowActions()});
    addMenu(tr("&Edit"), {parts.edit.historyActions(), parts.edit.clipboardActions(), parts.edit.selectingActions(),
                          makeOutlineActions()});
    addMenu(tr("&View"), {parts.view.actions(),
                          {makeSubmenu("panels", tr("P&anels"), tr("Show or hide a panel."), m_layout->panelActions())},
                          appearance});
    addMenu(tr("&Level"), {parts.canvas.tools.entries(), parts.level.randomiseActions(), parts.level.settingActions()});
    addMenu(tr("&Shape"), {parts.shape.actions()});
    addMenu(tr("&Timing"), {parts.timing.actions()});
    addMenu(tr("&Behaviour"), {{m_layout->behavioursAction()}, parts.behaviours.menuActions()});
    addMenu(tr("&Run"), {parts.run.actions(), {parts.timeline.stopSeekingAction()}});
    addMenu(tr("&Analyse"), {m_layout->tabActions(), parts.analysis.menuActions()});
    addMenu(tr("&Help"), {parts.help.actions()});
}

void MainWindow::addMenu(const QString& title, const QList<QList<QAction*>>& groups)
{
    menuBar()->addMenu(menuOf(groups, this))->setText(title);
}

QAction* MainWindow::makeSubmenu(const char* name, const QString& title, const QString& help,
                                 const QList<QAction*>& actions)
{
    QAction* opener = makeAction({name, title, help}, this);
    opener->setMenu(menuOf({actions}, this));
    return opener;
}

QList<QAction*> MainWindow::makeWindowActions()
{
    const auto openAnother = [] {
        auto* window = new MainWindow;
        window->setAttribute(Qt::WA_DeleteOnClose);
        window->show();
    };
    return {
        makeAction({"new-window",
                    tr("New Win&dow"),
                    tr("Open another window, to copy between levels."),
                    {Qt::CTRL | Qt::SHIFT | Qt::Key_N}},
                   this, openAnother),
        makeAction({"close-window", tr("&Close Window"), tr("Close this window."), {Qt::CTRL | Qt::Key_W}}, this,
                   &QWidget::close),
        makeAction({"quit", tr("&Quit"), tr("Close every window."), {Qt::CTRL | Qt::Key_Q}}, this,
                   &QApplication::closeAllWindows),
    };
}

QList<QAction*> MainWindow::makeOutlineActions()
{
    return {
        makeAction({"search", tr("&Find…"), tr("Search the outline by name."), {QKeySequence::Find}}, this,
                   [this] {
                       m_layout->showOutline();
                       m_parts->outline.focusSearch();
                   }),
        makeAction({"rename", tr("Rena&me"), tr("Rename what is selected. Every reference follows."), {Qt::Key_F2}},
                   this,
                   [this] {
                       m_layout->showOutline();
                       m_parts->outline.renameCurrent();
                   }),
    };
}

void MainWindow::addToolBars()
{
    const auto addBar = [this](const char* name, const QString& title, Qt::ToolBarArea area) {
        auto* bar = new QToolBar(title, this);
        bar->setObjectName(name);
        bar->setMovable(false);
        bar->setIconSize({20, 20});
        bar->toggleViewAction()->setVisible(false);
        addToolBar(area, bar);
        return bar;
    };
    EditorParts& parts = *m_parts;
    QToolBar* main = addBar("main-bar", tr("Main toolbar"), Qt::TopToolBarArea);
    const QList<QAction*> captioned = parts.run.mainActions() << m_layout->behavioursAction();
    for (const QList<QAction*>& group : {parts.file.openActions().mid(0, 2) << parts.file.saveActions().constFirst(),
                                         parts.edit.historyActions(), parts.view.toolbarActions(), captioned}) {
        main->addActions(group);
        main->addSeparator();
    }
    for (QAction* action : captioned) {
        auto* button = qobject_cast<QToolButton*>(main->widgetForAction(action));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        // Room for Play to become Pause without moving its neighbours.
        button->setMinimumWidth(button->sizeHint().width() + 12);
    }
    auto* options = new ToolOptions(parts.canvas.tools);
    options->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    main->addWidget(options);
    main->addWidget(new Scoreboard(parts.playback));

    QToolBar* tools = addBar("tool-bar", tr("Tools"), Qt::LeftToolBarArea);
    tools->setIconSize({24, 24});
    addToolButtons(*tools, parts.canvas.tools.entries());
    tools->addSeparator();
    addToolButtons(*tools, parts.level.randomiseActions().first(1));
}

void MainWindow::addStatusBar()
{
    auto* bar = new StatusBar(m_parts->canvas);
    setStatusBar(bar);
    connect(&m_parts->file, &FileCommands::reported, bar, &StatusBar::report);
    connect(&m_parts->edit, &EditCommands::reported, bar, &StatusBar::report);
    connect(&m_parts->level, &LevelCommands::reported, bar, &StatusBar::report);
    connect(&m_parts->timing, &TimingCommands::reported, bar, [this, bar](const QString& message) {
        m_parts->messages.dismiss(u"timing"_s);
        bar->report(message);
    });
    connect(&m_parts->timing, &TimingCommands::refused, this,
            [this](const QString& reason) { m_parts->messages.post(u"timing"_s, reason); });
    connect(&m_parts->run, &RunCommands::reported, bar, &StatusBar::report);
    connect(&m_parts->exchange, &ExchangeActions::reported, bar, &StatusBar::report);
    connect(&m_parts->map, &MapCommands::reported, bar, &StatusBar::report);
    connect(&m_parts->sharing, &SharingCommands::reported, bar, &StatusBar::report);
}

void MainWindow::showContextMenu(QPoint screenPosition)
{
    QList<QList<QAction*>> groups{m_parts->shape.actions(), m_parts->timing.actions(),
                                  m_parts->edit.clipboardActions()};
    for (QList<QAction*>& group : groups)
        group.removeIf([](const QAction* action) { return !action->isEnabled() && !action->isSeparator(); });
    QMenu* menu = menuOf(groups, this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->popup(screenPosition);
}

void MainWindow::updateTitle()
{
    setWindowTitle(m_parts->file.file().title() + u"[*]"_s);
    setWindowModified(m_parts->document.isModified());
}

} // namespace patrol::ui
