#include "ui/inspector/route_measures.h"

#include "core/model/lookup.h"
#include "core/simulation/routes/route_walk.h"
#include "ui/inspector/selected.h"
#include "ui/widgets/labels.h"

#include <QGridLayout>

namespace patrol::ui {

struct RouteMeasures::Measures {
    double length = 0;
    bool hasGuard = false;
    std::optional<double> lapSeconds;
};

RouteMeasures::RouteMeasures(Document& document)
    : m_document(document), m_grid(new QGridLayout(this)),
      m_length(addFigure("length", tr("Length"), tr("As it is walked, round any walls."))),
      m_lapTime(addFigure("lap-time", tr("Lap time"), tr("For its first guard, with waits and turns."))),
      m_job([this](const QString& cause) { showFailure(cause); })
{
    m_grid->setContentsMargins(0, 2, 0, 0);
    m_grid->setHorizontalSpacing(8);
    m_grid->setColumnStretch(1, 1);
    connect(&document, &Document::stageChanged, this, [this] {
        if (isVisible())
            refresh();
    });
}

QLabel* RouteMeasures::addFigure(const char* name, const QString& label, const QString& help)
{
    const int row = m_grid->count() / 2;
    auto* figure = new QLabel;
    figure->setObjectName(name);
    figure->setToolTip(help);
    m_grid->addWidget(makeRowLabel(label), row, 0);
    m_grid->addWidget(figure, row, 1);
    return figure;
}

void RouteMeasures::refresh()
{
    const auto* route = onlySelected<Route>(m_document);
    setVisible(route != nullptr);
    const EntityId id = route ? route->id : noEntity;
    if (std::exchange(m_measuredRoute, id) != id) {
        m_job.cancel();
        m_measuredStage.reset();
        m_length->clear();
        m_lapTime->clear();
    }
    // A route that was just drawn is not on the stage yet.
    const std::shared_ptr<const Stage>& stage = m_document.stage();
    if (!route || stage == m_measuredStage || !findById(stage->level().routes, id))
        return;
    m_measuredStage = stage;
    m_job.startNext([stage, id](const Progress&) { return measure(*stage, id); },
                    [this](const Measures& measures) { display(measures); });
}

RouteMeasures::Measures RouteMeasures::measure(const Stage& stage, EntityId routeId)
{
    const Level& level = stage.level();
    const Route& route = *findById(level.routes, routeId);
    const auto guard = std::ranges::find(level.guards, route.name, &Guard::route);
    Measures measures{.hasGuard = guard != level.guards.end()};
    const double radius = routeRadii(level)[static_cast<std::size_t>(&route - level.routes.data())];
    measures.length = walkRoute(route, stage.terrain(), radius).length;
    if (measures.hasGuard)
        measures.lapSeconds = lapSeconds(stage, static_cast<std::size_t>(guard - level.guards.begin()));
    return measures;
}

void RouteMeasures::display(const Measures& measures)
{
    m_length->setText(tr("%1 units").arg(measures.length, 0, 'f', 1));
    if (measures.lapSeconds)
        m_lapTime->setText(tr("%1 s").arg(*measures.lapSeconds, 0, 'f', 1));
    else
        m_lapTime->setText(measures.hasGuard ? tr("No regular lap") : tr("No guard"));
}

void RouteMeasures::showFailure(const QString& cause)
{
    m_length->setText(tr("Unknown"));
    m_lapTime->setText(tr("Unknown"));
    m_document.failureReporter(tr("The route could not be measured."))(cause);
}

} // namespace patrol::ui
