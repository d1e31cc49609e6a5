#pragma once

#include "ui/canvas/level_scene.h"
#include "ui/canvas/route_detours.h"
#include "ui/document/background_job.h"

#include <QImage>
#include <QPixmap>
#include <QRegion>

#include <memory>

namespace patrol::ui {

class Document;

/// Draws what stands still, from a picture that is repainted only where an edit or a pan has invalidated it.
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
    void adoptView(const Frame& frame);

    const Document& m_document;
    std::shared_ptr<const Level> m_level;
    QImage m_backdrop;
    RouteDetours m_detours;

    QPixmap m_picture;
    QRegion m_spoilt;
    Viewport m_view;
    Overlays m_overlays;
    const Colours* m_colours = nullptr;

    BackgroundJob m_detourJob;
};

} // namespace patrol::ui
