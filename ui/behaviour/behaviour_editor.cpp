#include "ui/behaviour/behaviour_editor.h"

#include "core/editing/behaviour_edits.h"
#include "ui/behaviour/behaviour_actions.h"
#include "ui/behaviour/behaviour_advice.h"
#include "ui/behaviour/graph/graph_keys.h"
#include "ui/behaviour/graph/graph_mouse.h"
#include "ui/behaviour/graph/graph_view.h"
#include "ui/behaviour/graph/state_name_box.h"
#include "ui/behaviour/senses_page.h"
#include "ui/behaviour/state_actions.h"
#include "ui/behaviour/state_page.h"
#include "ui/document/conversions.h"
#include "ui/playback/playback.h"
#include "ui/style/actions.h"
#include "ui/widgets/editors/choice_box.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/refresher.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QScrollArea>
#include <QSplitter>
#include <QTabWidget>
#include <QToolBar>
#include <QToolButton>

#include <algorithm>
#include <utility>

namespace patrol::ui {

namespace {

enum BehaviourPage : std::uint8_t { StateTab, SensesTab };

OptionSource behaviourOptions(const Document& document)
{
    return [&document] {
        std::vector<Option> options;
        for (const std::string& name : behaviourNames(document.level()))
            options.push_back({toQString(name), toQString(name)});
        return options;
    };
}

} // namespace

BehaviourEditor::BehaviourEditor(Document& document, Playback& playback, QWidget* parent)
    : QWidget(parent), m_focus(new BehaviourFocus(document, this)),
      m_follower(new GuardFollower(*m_focus, playback, this)), m_behaviourActions(new BehaviourActions(*m_focus, this)),
      m_stateActions(new StateActions(*m_focus, this)), m_graph(new GraphView),
      m_fit(makeAction({"fit-states", tr("Fit Graph"), tr("Bring all the states into view."), {}, "fit"}, this,
                       [this] { m_graph->fit(); })),
      m_chooser(new ChoiceBox(behaviourOptions(document))), m_status(new Note(Note::Tone::Hint)),
      m_problem(new Note(Note::Tone::Problem)), m_pages(new QTabWidget),
      m_statePage(new StatePage(*m_focus, *m_stateActions)), m_sensesPage(new SensesPage(*m_focus)),
      m_refresher(new Refresher(document, this, [this] { refresh(); }))
{
    setAccessibleName(tr("Behaviour editor"));
    m_pages->setDocumentMode(true);
    m_pages->addTab(makeScrollArea(m_statePage), tr("State"));
    m_pages->addTab(makeScrollArea(m_sensesPage), tr("Senses and Motion"));

    auto* splitter = new QSplitter;
    splitter->addWidget(makeGraphPane());
    splitter->addWidget(m_pages);
    splitter->setChildrenCollapsible(false);
    splitter->setStretchFactor(0, 1);
    splitter->setSizes({600, 270});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeToolBar());
    layout->addWidget(splitter, 1);

    // In this order, the window shows the editor before a command gives the focus to a box in it.
    listMenuActions();
    addInput();
    connect(&playback, &Playback::worldChanged, this, &BehaviourEditor::showSighting);
    connect(&document, &Document::levelChanged, m_problem, &QWidget::hide);
    connect(m_focus, &BehaviourFocus::switched, this, [this] { m_needsFit = true; });
    connect(m_focus, &BehaviourFocus::pickChanged, this, [this] {
        m_problem->hide();
        if (m_focus->picked().state)
            m_pages->setCurrentIndex(StateTab);
        m_refresher->request();
    });
}

QWidget* BehaviourEditor::makeToolBar()
{
    m_chooser->setObjectName("behaviour-chooser");
    m_chooser->setAccessibleName(tr("Behaviour"));
    m_chooser->setToolTip(tr("The behaviour to edit. It follows the selected guard."));
    m_chooser->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    m_chooser->setMinimumContentsLength(11);

    auto* bar = new QToolBar(tr("Behaviour"));
    bar->setIconSize({18, 18});
    bar->addWidget(m_chooser);
    bar->addActions({m_behaviourActions->create, m_behaviourActions->duplicate, m_behaviourActions->copy,
                     m_behaviourActions->paste, m_behaviourActions->assign});
    bar->addSeparator();
    bar->addActions({m_stateActions->add, m_stateActions->remove, m_stateActions->arrange, m_fit});
    for (QAction* worded : {m_behaviourActions->assign, m_stateActions->add})
        static_cast<QToolButton*>(bar->widgetForAction(worded))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return bar;
}

QWidget* BehaviourEditor::makeGraphPane()
{
    m_status->setObjectName("behaviour-status");
    auto* pane = new QWidget;
    auto* layout = new QVBoxLayout(pane);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_graph, 1);
    for (Note* note : {m_problem, m_status}) {
        note->setContentsMargins(8, 3, 8, 3);
        layout->addWidget(note);
    }
    return pane;
}

void BehaviourEditor::addInput()
{
    auto* mouse = new GraphMouse(*m_graph, *m_focus, *m_stateActions);
    new GraphKeys(*m_graph, *m_focus, *mouse, *m_stateActions, *m_behaviourActions);
    auto* nameBox = new StateNameBox(*m_graph, *m_focus);
    connect(m_stateActions->rename, &QAction::triggered, nameBox, [this, nameBox] {
        m_refresher->flush();
        nameBox->open();
    });
    connect(m_stateActions->arrange, &QAction::triggered, this, [this] {
        m_needsFit = true;
        m_refresher->request();
    });
    connect(nameBox, &StateNameBox::refused, m_problem, &Note::say);
    connect(m_behaviourActions, &BehaviourActions::refused, m_problem, &Note::say);
    for (const QAction* naming :
         {m_behaviourActions->create, m_behaviourActions->duplicate, m_behaviourActions->rename})
        connect(naming, &QAction::triggered, this, &BehaviourEditor::renameBehaviour);
    connect(m_chooser, &ChoiceBox::chosen, this, [this](const QVariant& name) { showBehaviour(name.toString()); });
}

void BehaviourEditor::listMenuActions()
{
    const BehaviourActions& whole = *m_behaviourActions;
    const StateActions& states = *m_stateActions;
    m_menuActions = {whole.create,  whole.duplicate, whole.rename,  whole.remove,        makeSeparator(this),
                     whole.copy,    whole.paste,     whole.assign,  makeSeparator(this), states.add,
                     states.rename, states.start,    states.remove, states.arrange,      m_fit};
    m_actionsOnShown = new QActionGroup(this);
    m_actionsOnShown->setExclusive(false);
    m_actionsOnShown->setEnabled(false);
    for (QAction* action : std::as_const(m_menuActions)) {
        if (action == whole.create || action == whole.paste)
            connect(action, &QAction::triggered, this, &BehaviourEditor::attentionRequested);
        else
            m_actionsOnShown->addAction(action);
    }
}

void BehaviourEditor::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    m_actionsOnShown->setEnabled(true);
}

void BehaviourEditor::hideEvent(QHideEvent* event)
{
    QWidget::hideEvent(event);
    m_actionsOnShown->setEnabled(false);
}

void BehaviourEditor::showBehaviour(const QString& name)
{
    m_focus->show(name.toStdString());
    m_refresher->flush();
}

void BehaviourEditor::refresh()
{
    const QString name = toQString(m_focus->behaviour().name);
    m_chooser->display({name, name});
    showStatus();
    m_graph->display(m_focus->document().level(), m_focus->behaviour());
    m_graph->setMark(&GraphMarks::picked, m_focus->picked());
    m_graph->setMark(&GraphMarks::sighting, m_follower->sighting());
    if (std::exchange(m_needsFit, false))
        m_graph->fit();
    else if (!m_focus->document().inGesture())
        m_graph->keepInView();
    m_statePage->refresh();
    m_sensesPage->refresh();
}

void BehaviourEditor::showSighting()
{
    if (isVisible())
        m_graph->setMark(&GraphMarks::sighting, m_follower->sighting());
    else
        m_refresher->request();
}

void BehaviourEditor::renameBehaviour()
{
    m_refresher->flush();
    m_pages->setCurrentIndex(SensesTab);
    m_sensesPage->focusName();
}

// Warnings take the place of the usual text, since a second line would shift the graph under the pointer.
void BehaviourEditor::showStatus()
{
    const QStringList warnings = BehaviourAdvice::warnings(m_focus->document().level(), m_focus->behaviour());
    m_status->setTone(warnings.isEmpty() ? Note::Tone::Hint : Note::Tone::Warning);
    m_status->say(warnings.isEmpty() ? usageText() : warnings.join(u' '));
}

QString BehaviourEditor::usageText() const
{
    const Behaviour& behaviour = m_focus->behaviour();
    const auto users = std::ranges::count(m_focus->document().level().guards, behaviour.name, &Guard::behaviour);
    QStringList sentences{users == 0 ? tr("No guard uses this behaviour.")
                                     : tr("Used by %n guard(s).", nullptr, static_cast<int>(users))};
    if (m_focus->isBuiltIn())
        sentences << tr("It is built in: an edit gives this level its own copy.");
    else if (users == 0)
        sentences << tr("Select some, and press Assign.");
    return sentences.join(u' ');
}

} // namespace patrol::ui
