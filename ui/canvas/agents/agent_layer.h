#pragma once

#include "ui/canvas/agents/agent_painting.h"
#include "ui/canvas/level_scene.h"

#include <deque>
#include <vector>

namespace patrol::ui {

class Document;
class Playback;

/// Draws the run: guards and their senses, vehicles and their trails, the player, the labels, and a ripple for each
/// event.
class AgentLayer : public CanvasLayer {
    Q_OBJECT

public:
    AgentLayer(LevelScene& scene, const Document& document, Playback& playback);

    void draw(const Frame& frame) override;

private:
    void extendTrails();
    void drawAddedRoutes(const Frame& frame) const;
    void drawTrails(const Frame& frame) const;
    void drawRipples(const Frame& frame);

    const Document& m_document;
    const Playback& m_playback;
    SpriteCache m_sprites;
    std::vector<std::deque<Vec2>> m_trails;
    std::deque<Event> m_recentEvents;
};

} // namespace patrol::ui
