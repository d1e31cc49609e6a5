#include "ui/exchange/map_preview.h"

#include "ui/canvas/agent_painting.h"
#include "ui/canvas/picture.h"
#include "ui/canvas/scenery_painting.h"

#include <QPainter>

namespace patrol::ui {

MapPreview::MapPreview(QWidget* parent) : QWidget(parent)
{
    setObjectName("preview");
    setAccessibleName(tr("Preview of the imported level"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void MapPreview::setWorld(std::shared_ptr<const World> world)
{
    m_world = std::move(world);
    update();
}

void MapPreview::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const Colours& colours = coloursOf(palette());
    painter.fillRect(rect(), colours.outside);
    if (!m_world)
        return;

    constexpr double margin = 16;
    const Level& level = m_world->stage().level();
    const Viewport view = Viewport::fitting(extentOf(level), size(), margin);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(smallFont(font()));
    const Frame frame{painter, view, colours, {.senses = false, .names = false, .waypointNumbers = false}};
    paintScenery(frame, level);
    paintAgents(frame, *m_world);
}

} // namespace patrol::ui
