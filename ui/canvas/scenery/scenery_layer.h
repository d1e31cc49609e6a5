#pragma once

#include "ui/canvas/level_scene.h"
#include "ui/canvas/routes/route_detours.h"
#include "ui/canvas/scenery/cached_picture.h"
#include "ui/document/background_job.h"

#include <memory>

namespace patrol::ui {

class Document;

/// Draws what stands still on the ground, from a picture that is repainted only where an edit or a pan has invalidated
/// it.
class SceneryLayer : public CanvasLayer {
    Q_OBJECT

public:
    SceneryLayer(LevelScene& scene, const Document& document);

    void draw(const Frame& frame) override;

private:
    void followEdit();
    void showDetours(RouteDetours detours);
    void invalidate(const Rect& area);
    void invalidateAll();

    const Document& m_document;
    std::shared_ptr<const Level> m_level;
    RouteDetours m_detours;
    CachedPicture m_picture{CachedPicture::Backing::Clear};
    BackgroundJob m_detourJob;
};

} // namespace patrol::ui
