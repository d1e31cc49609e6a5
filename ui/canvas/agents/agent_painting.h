#pragma once

#include "core/simulation/world.h"
#include "ui/canvas/label_layout.h"

#include <QHash>
#include <QPixmap>

// The parts of a level that move during a run.
namespace patrol::ui {

/// Bodies drawn ahead of time, for crowds. Without one, each body is drawn as a shape, as a vector picture needs.
class SpriteCache {
public:
    const QPixmap& guard(const QColor& colour, Vec2 facing, int radius, double pixelRatio);

private:
    QHash<quint64, QPixmap> m_sprites;
};

void paintGuards(const Frame& frame, const World& world, LabelLayout& labels, SpriteCache* sprites = nullptr);
void paintVehicles(const Frame& frame, const World& world, LabelLayout& labels);
/// Velocity, force and the point aimed at.
void paintSteering(const Frame& frame, const World& world, std::size_t vehicle);
void paintPlayer(const Frame& frame, const World& world, LabelLayout& labels);
void drawPlayerBody(const Frame& frame, QPointF centre, Vec2 facing, double radius);

/// All of the above, with the senses and the mission. Steering is left out when there are too many vehicles for it to
/// be read. Names are added to `labels`, which the caller draws.
void paintAgents(const Frame& frame, const World& world, LabelLayout& labels, SpriteCache* sprites = nullptr);
/// The same, with its labels and the routes'.
void paintAgents(const Frame& frame, const World& world);

/// In pixels: true to scale, but never too small to see or to click.
double bodyRadius(double radius, const Viewport& view);
QColor stateColour(const State& state);
/// A sign that tells a state from its behaviour's others without colour. The first state has none.
QString stateBadge(const Behaviour& behaviour, std::size_t state);
QColor vehicleColour(const Colours& colours, std::size_t vehicle);
/// Whether there are few enough vehicles for each to have a name, a trail and arrows.
bool hasFewVehicles(const Level& level);

} // namespace patrol::ui
