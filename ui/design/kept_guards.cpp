#include "ui/design/kept_guards.h"

#include "core/editing/entity_edits.h"
#include "core/model/lookup.h"
#include "ui/document/conversions.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QListWidget>

#include <algorithm>

namespace patrol::ui {

void removeGuardsAndRoutes(Level& level, const std::set<EntityId>& guards)
{
    std::set<std::string> routes;
    for (const EntityId id : guards)
        routes.insert(findById(level.guards, id)->route);
    removeEntities(level, guards);
    for (const Guard& guard : level.guards)
        routes.erase(guard.route);
    if (level.player)
        routes.erase(level.player->route);
    for (const Vehicle& vehicle : level.vehicles) {
        for (const auto& steering : vehicle.steering)
            routes.erase(steering.route);
    }
    std::erase_if(level.routes, [&](const Route& route) { return routes.contains(route.name); });
}

KeptGuards::KeptGuards(std::shared_ptr<const Stage> stage, QWidget* parent)
    : QWidget(parent), m_stage(std::move(stage)), m_all(new QCheckBox(tr("&Keep all. Untick those to redo."))),
      m_list(new QListWidget)
{
    m_all->setObjectName(QStringLiteral("keepAll"));
    m_all->setChecked(true);
    m_list->setObjectName(QStringLiteral("kept"));
    m_list->setAccessibleName(tr("The guards to keep"));
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_list->setMinimumHeight(4 * fontMetrics().lineSpacing());
    const Level& level = m_stage->level();
    for (const Guard& guard : level.guards) {
        const Route* route = findByName(level.routes, guard.route);
        const bool isLocked = guard.locked || (route && route->locked);
        auto* item = new QListWidgetItem(
            isLocked ? tr("%1 (locked)").arg(toQString(guard.name)) : toQString(guard.name), m_list);
        item->setCheckState(Qt::Checked);
        if (isLocked)
            item->setFlags(Qt::NoItemFlags);
    }

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_all);
    column->addWidget(m_list, 1);
    connect(m_all, &QCheckBox::clicked, this, &KeptGuards::tickAll);
    connect(m_list, &QListWidget::itemChanged, this, &KeptGuards::noteChange);
}

std::vector<ReplacedGuard> KeptGuards::unticked() const
{
    const Level& level = m_stage->level();
    std::vector<ReplacedGuard> guards;
    for (int row = 0; row < m_list->count(); ++row) {
        if (m_list->item(row)->checkState() == Qt::Unchecked)
            guards.push_back(replacing(level.guards[static_cast<std::size_t>(row)], level));
    }
    return guards;
}

std::shared_ptr<const Stage> KeptGuards::keptStage() const
{
    std::set<EntityId> ids;
    for (const ReplacedGuard& old : unticked())
        ids.insert(old.guard.id);
    auto level = std::make_shared<Level>(m_stage->level());
    removeGuardsAndRoutes(*level, ids);
    return std::make_shared<const Stage>(std::move(level), m_stage->sharedTerrain());
}

void KeptGuards::tickAll(bool isTicked)
{
    {
        const QSignalBlocker allAtOnce(m_list);
        for (int row = 0; row < m_list->count(); ++row) {
            if (m_list->item(row)->flags().testFlag(Qt::ItemIsUserCheckable))
                m_list->item(row)->setCheckState(isTicked ? Qt::Checked : Qt::Unchecked);
        }
    }
    noteChange();
}

void KeptGuards::noteChange()
{
    m_all->setChecked(unticked().empty());
    Q_EMIT changed();
}

} // namespace patrol::ui
