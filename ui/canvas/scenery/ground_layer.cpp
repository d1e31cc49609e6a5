#include "ui/canvas/scenery/ground_layer.h"

#include "ui/canvas/picture.h"
#include "ui/canvas/scenery/scenery_painting.h"
#include "ui/document/document.h"

namespace patrol::ui {

namespace {

std::string backdropFile(const Level& level)
{
    return level.backdrop ? level.backdrop->image : std::string();
}

} // namespace

GroundLayer::GroundLayer(LevelScene& scene, const Document& document)
    : CanvasLayer(scene, Depth::Ground), m_level(document.snapshot()), m_backdrop(loadBackdrop(*m_level))
{
    connect(&document, &Document::levelChanged, this, [this, &document] { follow(document.snapshot()); });
}

void GroundLayer::draw(const Frame& frame)
{
    m_picture.draw(frame, [this](const Frame& into) { paintGround(into, *m_level, m_backdrop); });
}

void GroundLayer::follow(std::shared_ptr<const Level> level)
{
    const std::shared_ptr<const Level> before = std::exchange(m_level, std::move(level));
    if (backdropFile(*before) != backdropFile(*m_level))
        m_backdrop = loadBackdrop(*m_level);
    if (before->bounds != m_level->bounds || before->backdrop != m_level->backdrop) {
        m_picture.invalidateAll();
        update();
    }
}

} // namespace patrol::ui
