#include "ui/canvas/agent_painting.h"

#include "ui/document/conversions.h"

#include <array>

namespace patrol::ui {

double bodyRadius(double radius, const Viewport& view)
{
    return std::max(radius * view.scale, 6.5);
}

bool hasFewVehicles(const Level& level)
{
    return level.vehicles.size() <= 32;
}

QColor vehicleColour(const Colours& colours, const Level& level, std::size_t vehicle)
{
    // In a flock, what matters is who steers differently.
    const std::vector<Steering>& steering = level.vehicles[vehicle].steering;
    const std::size_t kind = hasFewVehicles(level) || steering.empty() ? vehicle : steering.size();
    const std::array choices{colours.vehicle, colours.caution, colours.fence,
                             colours.curtain, colours.good,    colours.danger};
    return choices.at(kind % choices.size());
}

void paintVehicles(const Frame& frame, const World& world)
{
    const Level& level = world.stage().level();
    const Rect exposed = frame.exposed();
    const double size = hasFewVehicles(level) ? 9 : 6;
    NameLabels names(frame);
    frame.painter.setRenderHint(QPainter::Antialiasing, world.vehicleCount() <= 1000);
    for (std::size_t i = 0; i < world.vehicleCount(); ++i) {
        const VehicleView vehicle = world.vehicle(i);
        if (level.vehicles[i].hidden || !exposed.contains(vehicle.position))
            continue;
        const QPointF centre = frame.view.toScreen(vehicle.position);
        const QColor colour = vehicleColour(frame.colours, level, i);
        if (frame.overlays.names && hasFewVehicles(level))
            names.draw(centre + QPointF(0, size + 11), toQString(level.vehicles[i].name), colour);
        drawArrowHead(frame.painter, centre + toPoint(vehicle.facing * size), vehicle.facing, 2 * size, colour);
    }
    frame.painter.setRenderHint(QPainter::Antialiasing);
}

void paintSteering(const Frame& frame, const World& world, std::size_t vehicle)
{
    const Vehicle& written = world.stage().level().vehicles[vehicle];
    if (written.hidden)
        return;
    const VehicleView view = world.vehicle(vehicle);
    const QPointF centre = frame.view.toScreen(view.position);
    const QColor colour = vehicleColour(frame.colours, world.stage().level(), vehicle);
    if (view.aim) {
        const QPointF aim = frame.view.toScreen(*view.aim);
        frame.painter.setPen(QPen(withAlpha(colour, 150), 0, Qt::DashLine));
        frame.painter.drawLine(centre, aim);
        drawCross(frame.painter, aim, 4, colour);
    }
    // Each arrow is as long as its share of the vehicle's limit.
    const auto drawShare = [&](Vec2 value, double limit, double fullLength, const QColor& ink) {
        if (limit > 0)
            drawArrow(frame.painter, centre, centre + toPoint(truncated(value / limit, 1) * fullLength), ink);
    };
    drawShare(view.velocity, written.maxSpeed, 44, colour);
    drawShare(view.force, written.maxForce, 30, frame.colours.ink);
}

void paintPlayer(const Frame& frame, const World& world)
{
    const std::optional<Player>& written = world.stage().level().player;
    if (!written || written->hidden)
        return;
    QPainter& painter = frame.painter;
    const double radius = bodyRadius(written->radius, frame.view);
    const std::optional<PlayerView> player = world.player();
    if (!player || player->position != written->position) {
        painter.setPen(QPen(frame.colours.player, 1.5, Qt::DotLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(frame.view.toScreen(written->position), radius, radius);
    }
    if (!player)
        return;

    const QPointF centre = frame.view.toScreen(player->position);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(frame.colours.player, 60));
    painter.drawEllipse(centre, radius + 5, radius + 5);
    painter.setPen(QPen(frame.colours.floor, 1.5));
    painter.setBrush(frame.colours.player);
    painter.drawEllipse(centre, radius, radius);
    painter.setPen(Qt::NoPen);
    painter.setBrush(frame.colours.floor);
    painter.drawEllipse(centre + toPoint(player->facing * (radius * 0.4)), radius * 0.3, radius * 0.3);
}

void paintAgents(const Frame& frame, const World& world, SpriteCache* sprites)
{
    if (frame.overlays.senses)
        paintSenses(frame, world);
    if (frame.overlays.steering && hasFewVehicles(world.stage().level())) {
        for (std::size_t i = 0; i < world.vehicleCount(); ++i)
            paintSteering(frame, world, i);
    }
    paintVehicles(frame, world);
    paintGuards(frame, world, sprites);
    paintPlayer(frame, world);
}

} // namespace patrol::ui
