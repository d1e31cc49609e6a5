#include "ui/canvas/mission/lighting_layer.h"

#include "ui/canvas/mission/lighting_painting.h"
#include "ui/playback/playback.h"

#include <algorithm>

namespace patrol::ui {

LightingLayer::LightingLayer(LevelScene& scene, const Playback& playback)
    : CanvasLayer(scene, Depth::Lighting), m_playback(playback)
{
    connect(&playback, &Playback::stageChanged, this, [this] { m_picture.invalidateAll(); });
    connect(&playback, &Playback::worldChanged, this, [this] { update(); });
}

void LightingLayer::draw(const Frame& frame)
{
    const World& world = m_playback.world();
    const Level& level = world.stage().level();
    if (level.lights.empty() && std::ranges::count(level.zones, ZoneKind::Dark, &Zone::kind) == 0)
        return;
    if (m_painted != world.fixtures()) {
        m_painted = world.fixtures();
        m_picture.invalidateAll();
    }
    m_picture.draw(frame, [&world](const Frame& into) { paintLighting(into, world); });
}

} // namespace patrol::ui
