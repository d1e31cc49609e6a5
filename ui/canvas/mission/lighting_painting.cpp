#include "ui/canvas/mission/lighting_painting.h"

#include "core/perception/darkness.h"

#include <QRadialGradient>

#include <algorithm>

namespace patrol::ui {

bool hasLighting(const Level& level)
{
    return !level.lights.empty() || std::ranges::count(level.zones, ZoneKind::Dark, &Zone::kind) > 0;
}

void paintLighting(const Frame& frame, const World& world)
{
    const Level& level = world.stage().level();
    const Environment& environment = world.stage().environment();
    const Rect exposed = frame.exposed();
    QPainter& painter = frame.painter;
    painter.setPen(Qt::NoPen);
    if (const Darkness darkness(level, environment, world.fixtures(), exposed); !darkness.empty()) {
        painter.setBrush(frame.colours.shade);
        painter.drawPath(regionPath(frame.view, darkness.region()));
    }

    for (std::size_t index = 0; index < level.lights.size(); ++index) {
        const Light& light = level.lights[index];
        if (light.hidden || !exposed.grown(light.radius).contains(light.position))
            continue;
        // It does not fade out altogether, since the light counts in full up to its edge.
        QRadialGradient glow(frame.view.toScreen(light.position), light.radius * frame.view.scale);
        glow.setStops({{0, withAlpha(frame.colours.glow, 120)},
                       {0.45, withAlpha(frame.colours.glow, 58)},
                       {1, withAlpha(frame.colours.glow, 28)}});
        painter.setBrush(glow);
        const std::vector<Vec2> lit = environment.litRegion(index, world.fixtures());
        const QPolygonF outline = frame.view.toScreen(lit);
        const bool spills = !std::ranges::all_of(lit, [&](Vec2 place) { return level.bounds.contains(place); });
        painter.drawPolygon(spills ? outline.intersected(frame.view.toScreen(level.bounds)) : outline);
    }
}

QPainterPath regionPath(const Viewport& view, const std::vector<std::vector<Vec2>>& outlines)
{
    QPainterPath path;
    for (const std::vector<Vec2>& outline : outlines) {
        path.addPolygon(view.toScreen(outline));
        path.closeSubpath();
    }
    return path;
}

} // namespace patrol::ui
