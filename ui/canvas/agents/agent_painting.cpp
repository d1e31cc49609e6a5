#include "ui/canvas/agents/agent_painting.h"

#include "ui/canvas/agents/sense_painting.h"
#include "ui/canvas/mission/mission_painting.h"
#include "ui/canvas/routes/route_labels.h"
#include "ui/document/conversions.h"

#include <array>
#include <map>

namespace patrol::ui {

namespace {

/// A bit for each type of steering that the vehicle has.
unsigned steeringKinds(const Vehicle& vehicle)
{
    unsigned kinds = 0;
    for (const Steering& steering : vehicle.steering)
        kinds |= 1U << static_cast<unsigned>(steering.type);
    return kinds;
}

} // namespace

double bodyRadius(double radius, const Viewport& view)
{
    return std::max(radius * view.scale, 6.5);
}

bool hasFewVehicles(const Level& level)
{
    return level.vehicles.size() <= 32;
}

QColor vehicleColour(const Colours& colours, std::size_t vehicle)
{
    const std::array choices{colours.vehicle, colours.caution, colours.fence,
                             colours.curtain, colours.good,    colours.danger};
    return choices.at(vehicle % choices.size());
}

void paintVehicles(const Frame& frame, const World& world, LabelLayout& labels)
{
    const Level& level = world.stage().level();
    // In a flock, what matters is the few who steer differently, such as a predator.
    constexpr std::size_t mostOddOnes = 4;
    std::map<unsigned, std::size_t> headcounts;
    for (const Vehicle& vehicle : level.vehicles)
        ++headcounts[steeringKinds(vehicle)];

    struct Dart {
        QPointF tip;
        Vec2 facing;
        double size = 0;
        QColor colour;
    };
    std::vector<Dart> darts;
    const Rect exposed = frame.exposed();
    for (std::size_t i = 0; i < world.vehicleCount(); ++i) {
        const VehicleView vehicle = world.vehicle(i);
        if (level.vehicles[i].hidden || !exposed.contains(vehicle.position))
            continue;
        const bool standsOut = hasFewVehicles(level) || headcounts[steeringKinds(level.vehicles[i])] <= mostOddOnes;
        const QColor inFlock = standsOut ? frame.colours.danger : frame.colours.vehicle;
        const QColor colour = hasFewVehicles(level) ? vehicleColour(frame.colours, i) : inFlock;
        const QPointF centre = frame.view.toScreen(vehicle.position);
        const double reach = standsOut ? 9 : 5.5;
        if (standsOut)
            labels.keepClear(centre, reach);
        if (frame.overlays.names && standsOut)
            labels.add({centre, {0, 1}, reach + 3, toQString(level.vehicles[i].name), colour});
        darts.push_back({centre + toPoint(vehicle.facing * reach), vehicle.facing, 2 * reach, colour});
    }
    frame.painter.setRenderHint(QPainter::Antialiasing, darts.size() <= 1000);
    for (const Dart& dart : darts)
        drawArrowHead(frame.painter, dart.tip, dart.facing, dart.size, dart.colour);
    frame.painter.setRenderHint(QPainter::Antialiasing);
}

void paintSteering(const Frame& frame, const World& world, std::size_t vehicle)
{
    const Vehicle& written = world.stage().level().vehicles[vehicle];
    if (written.hidden)
        return;
    const VehicleView view = world.vehicle(vehicle);
    const QPointF centre = frame.view.toScreen(view.position);
    const QColor colour = vehicleColour(frame.colours, vehicle);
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

void drawPlayerBody(const Frame& frame, QPointF centre, Vec2 facing, double radius)
{
    QPainter& painter = frame.painter;
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(frame.colours.player, 60));
    painter.drawEllipse(centre, radius + 5, radius + 5);
    painter.setPen(QPen(frame.colours.floor, 1.5));
    painter.setBrush(frame.colours.player);
    painter.drawEllipse(centre, radius, radius);
    painter.setPen(Qt::NoPen);
    painter.setBrush(frame.colours.floor);
    painter.drawEllipse(centre + toPoint(facing * (radius * 0.4)), radius * 0.3, radius * 0.3);
}

void paintPlayer(const Frame& frame, const World& world, LabelLayout& labels)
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
    labels.keepClear(centre, radius);
    drawPlayerBody(frame, centre, player->facing, radius);
}

void paintAgents(const Frame& frame, const World& world, LabelLayout& labels, SpriteCache* sprites)
{
    if (frame.overlays.senses)
        paintSenses(frame, world);
    paintMission(frame, world, labels);
    if (frame.overlays.steering && hasFewVehicles(world.stage().level())) {
        for (std::size_t i = 0; i < world.vehicleCount(); ++i)
            paintSteering(frame, world, i);
    }
    paintVehicles(frame, world, labels);
    paintGuards(frame, world, labels, sprites);
    paintPlayer(frame, world, labels);
}

void paintAgents(const Frame& frame, const World& world)
{
    LabelLayout labels(frame);
    addRouteLabels(frame, world.stage().level(), {}, labels);
    paintAgents(frame, world, labels);
    labels.draw();
}

} // namespace patrol::ui
