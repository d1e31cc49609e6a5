#include "ui/canvas/agents/agent_layer.h"

#include "ui/canvas/routes/route_labels.h"
#include "ui/document/document.h"
#include "ui/playback/event_style.h"
#include "ui/playback/playback.h"

namespace patrol::ui {

namespace {

constexpr double trailSeconds = 3;
constexpr std::size_t longestTrail = 400;
constexpr double rippleSeconds = 0.7;
constexpr std::size_t mostRipples = 64;

} // namespace

AgentLayer::AgentLayer(LevelScene& scene, const Document& document, Playback& playback)
    : CanvasLayer(scene, Depth::Agents), m_document(document), m_playback(playback)
{
    connect(&playback, &Playback::worldChanged, this, [this] { update(); });
    connect(&playback, &Playback::playingChanged, this, [this] { update(); });
    connect(&document, &Document::levelChanged, this, [this] { update(); });
    connect(&document, &Document::selectionChanged, this, [this] { update(); });
    connect(&playback, &Playback::ticked, this, &AgentLayer::extendTrails);
    connect(&playback, &Playback::jumped, this, [this] {
        m_trails.clear();
        m_recentEvents.clear();
    });
    using enum EventType;
    playback.events().subscribe(this, {Discover, Catch, Drop, Alarm, Escape}, [this](const Event& event) {
        m_recentEvents.push_back(event);
        if (m_recentEvents.size() > mostRipples)
            m_recentEvents.pop_front();
    });
}

void AgentLayer::draw(const Frame& frame)
{
    const World& world = m_playback.world();
    const Level& level = world.stage().level();
    drawAddedRoutes(frame);
    if (frame.overlays.trails)
        drawTrails(frame);
    // The routes' labels are drawn here and not with the scenery, since they make way for guards.
    LabelLayout labels(frame);
    // Whoever steers the player needs to see the floor and the cones, which waypoints' labels would cover.
    const bool isSteered = m_playback.isPlaying() && world.player() && m_playback.replay().controlsPlayer();
    if (!isSteered)
        addRouteLabels(frame, m_document.level(), m_document.selection(), labels);
    paintAgents(frame, world, labels, &m_sprites);
    labels.draw();
    for (std::size_t i = 0; i < world.vehicleCount() && frame.overlays.steering && !hasFewVehicles(level); ++i) {
        if (m_document.selection().contains(level.vehicles[i].id))
            paintSteering(frame, world, i);
    }
    drawRipples(frame);
}

void AgentLayer::extendTrails()
{
    const World& world = m_playback.world();
    if (!hasFewVehicles(world.stage().level()))
        return;
    const auto length = std::min(static_cast<std::size_t>(world.stage().toTicks(trailSeconds)), longestTrail);
    m_trails.resize(world.vehicleCount());
    for (std::size_t i = 0; i < m_trails.size(); ++i) {
        m_trails[i].push_back(world.vehicle(i).position);
        if (m_trails[i].size() > length)
            m_trails[i].pop_front();
    }
}

// Dashed, because they belong to this run and not to the level.
void AgentLayer::drawAddedRoutes(const Frame& frame) const
{
    constexpr std::size_t mostDrawn = 300;
    const std::vector<AddedGuard>& added = m_playback.replay().addedGuards;
    frame.painter.setPen(QPen(frame.colours.route, 0, Qt::DashLine));
    frame.painter.setBrush(Qt::NoBrush);
    for (const AddedGuard& guard : std::span(added).first(std::min(added.size(), mostDrawn))) {
        if (guard.tick <= m_playback.world().tick() + 1)
            frame.painter.drawPolygon(frame.view.toScreen(guard.corners));
    }
}

void AgentLayer::drawTrails(const Frame& frame) const
{
    const Level& level = m_playback.world().stage().level();
    for (std::size_t i = 0; i < m_trails.size(); ++i) {
        if (level.vehicles[i].hidden)
            continue;
        const std::deque<Vec2>& trail = m_trails[i];
        const QColor colour = vehicleColour(frame.colours, i);
        const double longestStep = 1.5 * level.vehicles[i].maxSpeed / level.tickRate;
        for (std::size_t k = 1; k < trail.size(); ++k) {
            const bool hasWrapped = distance(trail[k - 1], trail[k]) > longestStep;
            if (hasWrapped)
                continue;
            frame.painter.setPen(QPen(withAlpha(colour, static_cast<int>(30 + 200 * k / trail.size())), 0));
            frame.painter.drawLine(frame.view.toScreen(trail[k - 1]), frame.view.toScreen(trail[k]));
        }
    }
}

void AgentLayer::drawRipples(const Frame& frame)
{
    const World& world = m_playback.world();
    const auto ageOf = [&](const Event& event) {
        return world.stage().toSeconds(world.tick() - event.tick) / rippleSeconds;
    };
    std::erase_if(m_recentEvents, [&](const Event& event) { return ageOf(event) >= 1; });

    frame.painter.setBrush(Qt::NoBrush);
    for (const Event& event : m_recentEvents) {
        const double age = ageOf(event);
        const QColor colour = withAlpha(eventColour(frame.colours, event.type), static_cast<int>(255 * (1 - age)));
        const double radius = 18 + age * (event.type == EventType::Alarm ? 90 : 30);
        frame.painter.setPen(QPen(colour, 2.5));
        frame.painter.drawEllipse(frame.view.toScreen(event.place), radius, radius);
    }
}

} // namespace patrol::ui
