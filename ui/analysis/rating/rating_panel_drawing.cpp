#include "ui/analysis/rating/rating_panel.h"

#include "ui/analysis/rating/way_painting.h"
#include "ui/design/tuning_page.h"
#include "ui/playback/playback.h"

// What the rating shows on the canvas and the timeline.
namespace patrol::ui {

namespace {

constexpr double reachedHeat = 0.5;

} // namespace

HeatMap RatingPanel::mapOfReach(const SneakReach& reach)
{
    return {reach.grid, [&](CellIndex cell) { return reach.reached[cell] ? std::optional(reachedHeat) : std::nullopt; },
            0.35};
}

void RatingPanel::drawMap(const Frame& frame) const
{
    // Out of view it would only muddy the heat map.
    if (m_reached && isInView())
        m_reached->draw(frame);
}

void RatingPanel::drawPaths(const Frame& frame) const
{
    if (m_tuning->hasPreview())
        return m_tuning->drawPreviewPaths(frame);
    const auto drawTrail = [&](const SneakWay& way, const QColor& colour, double width, Qt::PenStyle style) {
        frame.painter.setPen(QPen(colour, width, style, Qt::RoundCap, Qt::RoundJoin));
        frame.painter.drawPolyline(trailOf(way, frame.view));
    };
    if (m_pinnedWay)
        drawTrail(*m_pinnedWay, frame.colours.faintInk, 1.5, Qt::DashLine);
    if (m_answer) {
        for (const RatedWay& other : m_answer->rating.ways) {
            if (&other != chosenRatedWay())
                drawTrail(other.way, withAlpha(frame.colours.player, 170), 2, Qt::DotLine);
        }
    }
    if (const SneakWay* way = chosenWay()) {
        // The halo sets it off from a heat map of its own colour.
        drawTrail(*way, withAlpha(frame.colours.floor, 200), 6, Qt::SolidLine);
        drawTrail(*way, frame.colours.player, 3, Qt::SolidLine);
    }
}

void RatingPanel::drawNotes(const Frame& frame) const
{
    if (m_tuning->hasPreview())
        return m_tuning->drawPreviewNotes(frame);
    const World& world = context().playback.world();
    if (const RatedWay* rated = chosenRatedWay()) {
        LabelLayout labels(frame);
        if (const auto& bottleneck = m_answer->rating.bottleneck; bottleneck && rated == m_answer->rating.ways.data())
            paintBottleneck(frame, *bottleneck, *answered(), world, labels);
        paintLegMarks(frame, *rated, labels);
        labels.draw();
    } else if (const SneakWay* way = chosenWay()) {
        paintSneakMarks(frame, *way, *answered());
    } else if (const SneakReach* reach = chosenReach()) {
        paintSneakBlock(frame, *reach, *answered(), world);
    }
    if (const SneakWay* way = chosenWay())
        paintGhost(frame, *way, *answered(), world.tick());
}

void RatingPanel::drawLegend(const Frame& frame) const
{
    if (m_reached && isInView())
        drawSwatchLegend(frame, tr("Can be reached unnoticed"), withAlpha(heatColour(reachedHeat), 120));
}

void RatingPanel::announceWindows()
{
    // The row stays while there is no way, or the timeline's lanes would jump through a drag.
    TimeWindows row{tr("When to go")};
    if (const RatedWay* way = chosenRatedWay()) {
        for (int number = 1; const Leg& leg : way->legs) {
            if (const auto& window = leg.window)
                row.windows.push_back({QString::number(number), window->opens, window->closes, window->repeatsEvery});
            ++number;
        }
    }
    Q_EMIT windowsChanged(m_answer && isDrawn() ? std::optional(row) : std::nullopt);
}

} // namespace patrol::ui
