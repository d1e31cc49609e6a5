#include "ui/tools/tool_options.h"

#include "core/editing/behaviour_edits.h"
#include "core/model/lookup.h"
#include "ui/document/conversions.h"
#include "ui/document/document.h"
#include "ui/tools/tool_box.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>

namespace patrol::ui {

ToolOptions::ToolOptions(ToolBox& tools, QWidget* parent)
    : QWidget(parent), m_tools(tools), m_label(new QLabel), m_blocks(new QComboBox), m_behaviour(new QComboBox)
{
    m_blocks->setObjectName("newWallBlocks");
    m_blocks->setAccessibleName(tr("What new walls block"));
    m_blocks->setToolTip(tr("A fence or water blocks only movement. A curtain or smoke blocks only sight."));
    m_blocks->addItems({tr("both"), tr("movement"), tr("sight")});
    m_behaviour->setObjectName("newGuardBehaviour");
    m_behaviour->setAccessibleName(tr("Behaviour of new guards"));
    m_behaviour->setToolTip(tr("The behaviour that new guards get."));
    m_behaviour->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_behaviour->setMinimumContentsLength(8);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 0, 6, 0);
    layout->addWidget(m_label);
    for (QComboBox* box : {m_blocks, m_behaviour}) {
        // The canvas keeps the keyboard, for Enter, Backspace and Esc.
        box->setFocusPolicy(Qt::TabFocus);
        layout->addWidget(box);
    }
    layout->addStretch();

    connect(m_blocks, &QComboBox::activated, this,
            [&tools](int index) { tools.settings().blocks = static_cast<Blocks>(index); });
    connect(m_behaviour, &QComboBox::textActivated, this,
            [&tools](const QString& name) { tools.settings().behaviour = name.toStdString(); });
    connect(&tools.context().document, &Document::levelReset, this, &ToolOptions::suggestBehaviour);
    connect(&tools.context().document, &Document::levelChanged, this, &ToolOptions::listBehaviours);
    connect(&tools, &ToolBox::toolChanged, this, &ToolOptions::followTool);
    listBehaviours();
    followTool();
}

void ToolOptions::listBehaviours()
{
    const Level& level = m_tools.context().document.level();
    std::string& chosen = m_tools.settings().behaviour;
    if (!findBehaviour(level, chosen))
        suggestBehaviour();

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

void ToolOptions::suggestBehaviour()
{
    const std::vector<Guard>& guards = m_tools.context().document.level().guards;
    const auto walker = std::ranges::find_if(guards, [](const Guard& guard) { return !guard.route.empty(); });
    m_tools.settings().behaviour = walker == guards.end() ? Guard().behaviour : walker->behaviour;
}

void ToolOptions::followTool()
{
    const ToolBox::Adds adds = m_tools.adds();
    m_label->setText(adds == ToolBox::Adds::Walls ? tr("New walls block") : tr("New guards"));
    m_label->setVisible(adds != ToolBox::Adds::Other);
    m_blocks->setVisible(adds == ToolBox::Adds::Walls);
    m_behaviour->setVisible(adds == ToolBox::Adds::Guards);
}

} // namespace patrol::ui
