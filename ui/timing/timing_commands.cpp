#include "ui/timing/timing_commands.h"

#include "core/editing/links/link_edits.h"
#include "core/editing/timing_edits.h"
#include "core/model/lookup.h"
#include "ui/document/conversions.h"
#include "ui/document/document.h"
#include "ui/style/actions.h"
#include "ui/style/numbers.h"

#include <algorithm>
#include <set>

namespace patrol::ui {

namespace {

std::set<EntityId> idsOfRoutes(const std::vector<const Route*>& routes)
{
    std::set<EntityId> ids;
    for (const Route* route : routes)
        ids.insert(route->id);
    return ids;
}

void setLaps(Level& level, const std::set<EntityId>& routes, std::optional<double> lap)
{
    for (Route& route : level.routes) {
        if (routes.contains(route.id))
            route.lap = lap;
    }
}

} // namespace

std::vector<const Route*> routesToTime(const Document& document)
{
    const Selection& selection = document.selection();
    if (selection.empty())
        return {};
    std::set<std::string_view> walked;
    for (const Guard& guard : document.level().guards) {
        if (selection.contains(guard.id))
            walked.insert(guard.route);
    }
    std::vector<const Route*> routes;
    for (const Route& route : document.level().routes) {
        if (selection.contains(route.id) || walked.contains(route.name))
            routes.push_back(&route);
    }
    return routes;
}

TimingCommands::TimingCommands(Document& document, QObject* parent)
    : QObject(parent), m_document(document),
      m_job(document.failureReporter(tr("The guards could not be timed, so nothing was changed.")))
{
    addLapActions();
    m_actions.addSeparator();
    addLinkActions();
}

void TimingCommands::addLapActions()
{
    m_matchLaps = m_actions.add(
        {"match-laps", tr("&Match Laps"),
         tr("Give the selected routes one lap, the longest, so that they never drift apart.")},
        [this] { return routesToTime(m_document).size() > 1; }, [this] { matchLaps(); });
    m_spaceEvenly = m_actions.add(
        {"space-evenly", tr("&Space Evenly"),
         tr("Make this route's guards follow each other at equal times, for ever.")},
        [this] {
            const std::vector<const Route*> routes = routesToTime(m_document);
            return routes.size() == 1 &&
                   std::ranges::count(m_document.level().guards, routes[0]->name, &Guard::route) > 1;
        },
        [this] { spaceGuards(); });
    m_actions.add(
        {"clear-laps", tr("Clear &Laps"), tr("Let the selected routes' guards walk at their own speeds again.")},
        [this] {
            return std::ranges::any_of(routesToTime(m_document),
                                       [](const Route* route) { return route->lap.has_value(); });
        },
        [this] {
            const std::set<EntityId> routes = idsOfRoutes(routesToTime(m_document));
            m_document.edit(tr("Clear Laps"), [&](Level& level) { setLaps(level, routes, std::nullopt); });
        });
}

void TimingCommands::addLinkActions()
{
    const auto points = [this] { return m_document.selection().points; };
    m_actions.add(
        {"meet", tr("Meet &Here"),
         tr("Make the guards wait for each other at the selected waypoints of different routes.")},
        [this] { return canMeet(m_document.level(), m_document.selection().points); },
        [this, points] { m_document.edit(tr("Meet Here"), [&](Level& level) { setMeeting(level, points()); }); });
    m_actions.add(
        {"clear-meeting", tr("Clear M&eeting"), tr("Wait for nobody at the selected waypoints.")},
        [this] { return anySelectedWaypoint([](const Waypoint& waypoint) { return !waypoint.meet.empty(); }); },
        [this, points] {
            m_document.edit(tr("Clear Meeting"), [&](Level& level) {
                for (const PointRef point : points())
                    leaveMeeting(level, point);
            });
        });
    m_actions.add(
        {"clear-branches", tr("Clear &Branches"), tr("Go on in the route's own order from the selected waypoints.")},
        [this] { return anySelectedWaypoint([](const Waypoint& waypoint) { return !waypoint.next.empty(); }); },
        [this] {
            m_document.edit(tr("Clear Branches"), [&](Level& level) {
                for (Route& route : level.routes) {
                    for (const std::size_t index : m_document.selection().pointsOf(route.id))
                        route.points[index].next.clear();
                }
            });
        });
}

bool TimingCommands::anySelectedWaypoint(bool (*test)(const Waypoint&)) const
{
    return !m_document.selection().points.empty() &&
           std::ranges::any_of(m_document.level().routes, [&](const Route& route) {
               return std::ranges::any_of(m_document.selection().pointsOf(route.id),
                                          [&](std::size_t index) { return test(route.points[index]); });
           });
}

bool TimingCommands::refusesIrregular(const std::vector<const Route*>& routes)
{
    const auto irregular = std::ranges::find_if(routes, [](const Route* route) { return !arrivalsPerLap(*route); });
    if (irregular != routes.end()) {
        Q_EMIT refused(tr("%1 has no regular lap. It must be a loop or go to and fro, with no branches.")
                           .arg(toQString((*irregular)->name)));
    }
    return irregular != routes.end();
}

template <typename Work, typename Done>
void TimingCommands::measureThen(Work work, Done done)
{
    const std::shared_ptr<const Level> level = m_document.snapshot();
    m_job.start([level, terrain = m_document.stage()->sharedTerrain(),
                 work](const Progress& progress) { return work(Stage(level, terrain), progress); },
                [this, level, done](const auto& result) {
                    if (level != m_document.snapshot())
                        Q_EMIT refused(tr("The level changed while its guards were being timed. Try again."));
                    else if (!result)
                        Q_EMIT refused(tr("No lap can be timed, since no guard gets round."));
                    else
                        done(*result);
                });
}

void TimingCommands::matchLaps()
{
    const std::vector<const Route*> selected = routesToTime(m_document);
    if (refusesIrregular(selected))
        return;
    const std::set<EntityId> routes = idsOfRoutes(selected);
    measureThen([routes](const Stage& stage, const Progress& progress) { return commonLap(stage, routes, progress); },
                [this, routes](double lap) {
                    m_document.edit(tr("Match Laps"), [&](Level& level) { setLaps(level, routes, lap); });
                    Q_EMIT reported(tr("Each lap now takes %1 s.").arg(shortNumber(lap)));
                });
}

void TimingCommands::spaceGuards()
{
    const std::vector<const Route*> selected = routesToTime(m_document);
    if (refusesIrregular(selected))
        return;
    const Route& route = *selected.front();
    if (hasMeeting(route)) {
        Q_EMIT refused(tr("The guards of %1 wait for each other at its meeting, so they cannot stay apart.")
                           .arg(toQString(route.name)));
        return;
    }
    measureThen(
        [id = route.id](const Stage& stage, const Progress& progress) { return spaceEvenly(stage, id, progress); },
        [this](const EvenSpacing& spacing) {
            m_document.edit(tr("Space Evenly"), [&](Level& level) { spacing.applyTo(level); });
            const double gap = spacing.lap / static_cast<double>(spacing.guards.size() + 1);
            Q_EMIT reported(
                tr("The guards are %1 s apart, on a lap of %2 s.").arg(shortNumber(gap), shortNumber(spacing.lap)));
        });
}

} // namespace patrol::ui
