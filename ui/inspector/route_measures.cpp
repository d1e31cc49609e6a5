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
    std::shared_ptr<const Terrain> terrain;
};

RouteMeasures::RouteMeasures(Document& document)
    : m_document(document), m_grid(new QGridLayout(this)),
      m_length(addFigure("length", tr("Length"), tr("As it is walked, round any walls."))),
      m_lapTime(addFigure("lap-time", tr("Lap time"), tr("For its first guard, with waits and turns.")))
{
    m_grid->setContentsMargins(0, 2, 0, 0);
    m_grid->setHorizontalSpacing(8);
    m_grid->setColumnStretch(1, 1);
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
    if (!route || (m_measuredLevel == m_document.snapshot() && m_measuredRoute == route->id))
        return;
    if (m_measuredRoute != route->id) {
        m_length->clear();
        m_lapTime->clear();
    }
    // Greyed until the figures have caught up.
    setEnabled(false);
    if (m_document.inGesture()) {
        m_job.cancel();
        m_measuredLevel.reset();
        return;
    }
    m_measuredLevel = m_document.snapshot();
    m_measuredRoute = route->id;
    m_job.start([level = m_measuredLevel, id = route->id,
                 terrain = m_terrain](const Progress&) { return measure(level, id, terrain); },
                [this](const Measures& measures) { display(measures); });
}

RouteMeasures::Measures RouteMeasures::measure(const std::shared_ptr<const Level>& level, EntityId routeId,
                                               const std::shared_ptr<const Terrain>& terrain)
{
    const Stage stage(level, terrain);
    const Route& route = *findById(level->routes, routeId);
    const auto guard = std::ranges::find(level->guards, route.name, &Guard::route);
    Measures measures{.hasGuard = guard != level->guards.end(), .terrain = stage.sharedTerrain()};
    const double radius = measures.hasGuard ? findBehaviour(*level, guard->behaviour)->radius : Behaviour().radius;
    measures.length = walkRoute(route, stage.terrain(), radius).length;
    if (measures.hasGuard)
        measures.lapSeconds = lapSeconds(stage, static_cast<std::size_t>(guard - level->guards.begin()));
    return measures;
}

void RouteMeasures::display(const Measures& measures)
{
    m_terrain = measures.terrain;
    m_length->setText(tr("%1 units").arg(measures.length, 0, 'f', 1));
    if (measures.lapSeconds)
        m_lapTime->setText(tr("%1 s").arg(*measures.lapSeconds, 0, 'f', 1));
    else
        m_lapTime->setText(measures.hasGuard ? tr("No regular lap") : tr("No guard"));
    setEnabled(true);
}

} // namespace patrol::ui
