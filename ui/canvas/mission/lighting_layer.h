#pragma once

#include "core/perception/environment.h"
#include "ui/canvas/level_scene.h"
#include "ui/canvas/scenery/cached_picture.h"

namespace patrol::ui {

class Playback;

/// Draws darkness and light on the ground, from a picture that lasts until a door, a light or the level changes.
class LightingLayer : public CanvasLayer {
    Q_OBJECT

public:
    LightingLayer(LevelScene& scene, const Playback& playback);

    void draw(const Frame& frame) override;

private:
    const Playback& m_playback;
    Fixtures m_painted;
    CachedPicture m_picture{CachedPicture::Backing::Clear};
};

} // namespace patrol::ui
