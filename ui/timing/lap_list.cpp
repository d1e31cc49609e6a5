#include "ui/timing/lap_list.h"

#include "core/editing/timing_edits.h"
#include "ui/document/conversions.h"
#include "ui/document/document.h"
#include "ui/style/numbers.h"
#include "ui/timing/timing_commands.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/row_list.h"

#include <QToolButton>

namespace patrol::ui {

LapList::LapList(Document& document)
    : Section([&document] { return routesToTime(document).size() > 1 ? tr("Laps") : QString(); }), m_document(document),
      m_list(add(new RowList(tr("Laps"), {tr("Route"), tr("Lap time")}))),
      m_job(document.failureReporter(tr("The laps could not be timed.")))
{
    m_list->setObjectName("laps");
    m_list->setSelectionMode(QAbstractItemView::NoSelection);
    auto* commands = new TimingCommands(document, this);
    addButton(commands->matchLapsAction())->setAutoRaise(false);
    auto* problem = add(new Note(Note::Tone::Problem));
    connect(commands, &TimingCommands::refused, problem, &Note::say);
    connect(&document, &Document::selectionChanged, problem, &QWidget::hide);
    connect(&document, &Document::levelChanged, problem, &QWidget::hide);
    connect(&document, &Document::stageChanged, this, [this] {
        if (isVisible())
            measure();
    });
}

void LapList::refresh()
{
    Section::refresh();
    if (!isHidden()) {
        measure();
        display();
    }
}

void LapList::measure()
{
    std::vector<EntityId> routes;
    for (const Route* route : routesToTime(m_document))
        routes.push_back(route->id);
    if (m_measuredStage == m_document.stage() && m_measuredRoutes == routes)
        return;
    m_measuredStage = m_document.stage();
    m_measuredRoutes = routes;
    m_job.startNext(
        [stage = m_measuredStage, routes](const Progress& progress) { return measureLaps(*stage, routes, progress); },
        [this, routes](const std::vector<std::optional<double>>& laps) {
            m_laps.clear();
            for (std::size_t index = 0; index < routes.size(); ++index)
                m_laps[routes[index]] = laps[index];
            display();
        });
}

void LapList::display()
{
    const std::vector<const Route*> routes = routesToTime(m_document);
    m_list->display(routes.size(), [level = m_document.snapshot(), routes, laps = m_laps](int row, int column) {
        const Route& route = *routes[static_cast<std::size_t>(row)];
        if (column == 0)
            return toQString(route.name);
        const auto lap = laps.find(route.id);
        if (lap == laps.end())
            return QString();
        const QString measured = lap->second ? tr("%1 s").arg(*lap->second, 0, 'f', 1) : tr("No lap");
        return route.lap ? tr("%1, fixed at %2 s").arg(measured, shortNumber(*route.lap)) : measured;
    });
}

} // namespace patrol::ui
