#pragma once

#include "core/model/level.h"
#include "ui/canvas/level_scene.h"
#include "ui/canvas/scenery/cached_picture.h"

#include <QImage>

#include <memory>

namespace patrol::ui {

class Document;

/// Draws the floor, the grid and the backdrop. It is apart from the scenery so that a heat map can lie between them.
class GroundLayer : public CanvasLayer {
    Q_OBJECT

public:
    GroundLayer(LevelScene& scene, const Document& document);

    void draw(const Frame& frame) override;

private:
    void follow(std::shared_ptr<const Level> level);

    std::shared_ptr<const Level> m_level;
    QImage m_backdrop;
    CachedPicture m_picture{CachedPicture::Backing::Opaque};
};

} // namespace patrol::ui
