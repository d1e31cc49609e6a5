#include "ui/tools/tool_options.h"

#include "core/editing/behaviour_edits.h"
#include "core/model/lookup.h"
#include "core/model/new_guards.h"
#include "ui/document/conversions.h"
#include "ui/document/document.h"
#include "ui/tools/tool_box.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>

namespace patrol::ui {

ToolOptions::ToolOptions(ToolBox& tools, QWidget* parent)
    : QWidget(parent), m_tools(tools), m_label(new QLabel), m_blocks(new QComboBox), m_behaviour(new QComboBox),
      m_scope(new QComboBox)
{
    m_blocks->setObjectName("newWallBlocks");
    m_blocks->setAccessibleName(tr("What new walls block"));
    m_blocks->setToolTip(tr("A fence or water blocks only movement. A curtain or smoke blocks only sight."));
    m_blocks->addItems({tr("both"), tr("movement"), tr("sight")});
    m_behaviour->setObjectName("newGuardBehaviour");
    m_behaviour->setAccessibleName(tr("Behaviour of new guards"));
    m_behaviour->setToolTip(tr("The behaviour that new guards get."));
    m_behaviour->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_behaviour->setMinimumContentsLength(10);
    m_scope->setObjectName("coneHandleScope");
    m_scope->setAccessibleName(tr("Whom cone handles change"));
    m_scope->setToolTip(tr(
        "A guard who has a range or an angle of its own always changes alone. So does any guard while Shift is held."));
    m_scope->addItems({tr("all guards like it"), tr("only this guard")});

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 0, 6, 0);
    layout->addWidget(m_label);
    for (QComboBox* box : {m_blocks, m_behaviour, m_scope}) {
        // The canvas keeps the keyboard, for Enter, Backspace and Esc.
        box->setFocusPolicy(Qt::TabFocus);
        layout->addWidget(box);
    }
    layout->addStretch();

    connect(m_blocks, &QComboBox::activated, this,
            [&tools](int index) { tools.settings().blocks = static_cast<Blocks>(index); });
    connect(m_behaviour, &QComboBox::textActivated, this, [this](const QString& name) {
        m_tools.settings().behaviour = name.toStdString();
        m_behaviourIsChosen = true;
    });
    connect(m_scope, &QComboBox::activated, this,
            [&tools](int index) { tools.settings().changesOneGuard = index == 1; });
    connect(&tools.context().document, &Document::levelReset, this, [this] { m_behaviourIsChosen = false; });
    connect(&tools.context().document, &Document::selectionChanged, this, &ToolOptions::followTool);
    connect(&tools.context().document, &Document::levelChanged, this, &ToolOptions::listBehaviours);
    connect(&tools, &ToolBox::toolChanged, this, &ToolOptions::followTool);
    listBehaviours();
    followTool();
}

void ToolOptions::listBehaviours()
{
    const Level& level = m_tools.context().document.level();
    std::string& chosen = m_tools.settings().behaviour;
    m_behaviourIsChosen = m_behaviourIsChosen && findBehaviour(level, chosen);
    if (!m_behaviourIsChosen)
        chosen = newGuardBehaviour(level);

    QStringList names;
    for (const std::string& name : behaviourNames(level))
        names << toQString(name);
    if (m_names != names) {
        m_names = names;
        m_behaviour->clear();
        m_behaviour->addItems(names);
    }
    m_behaviour->setCurrentText(toQString(chosen));
}

void ToolOptions::followTool()
{
    const Document& document = m_tools.context().document;
    const std::set<EntityId>& selected = document.selection().entities;
    const bool hasCone =
        !m_tools.isDrawing() && selected.size() == 1 && findById(document.level().guards, *selected.begin());
    const ToolBox::Adds adds = m_tools.adds();
    if (hasCone)
        m_label->setText(tr("Cone handles change"));
    else
        m_label->setText(adds == ToolBox::Adds::Walls ? tr("New walls block") : tr("New guards"));
    m_label->setVisible(hasCone || adds != ToolBox::Adds::Other);
    m_blocks->setVisible(adds == ToolBox::Adds::Walls);
    m_behaviour->setVisible(adds == ToolBox::Adds::Guards);
    m_scope->setVisible(hasCone);
}

} // namespace patrol::ui
