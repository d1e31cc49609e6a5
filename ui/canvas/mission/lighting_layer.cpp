#include "ui/canvas/mission/lighting_layer.h"

#include "ui/canvas/mission/lighting_painting.h"
#include "ui/playback/playback.h"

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
    if (!hasLighting(world.stage().level()))
        return;
    if (m_painted != world.fixtures()) {
        m_painted = world.fixtures();
        m_picture.invalidateAll();
    }
    m_picture.draw(frame, [&world](const Frame& into) { paintLighting(into, world); });
}

} // namespace patrol::ui
