#include "core/editing/entity_edits.h"
#include "core/editing/shapes.h"
#include "tests/benchmarks/support/crowds.h"
#include "ui/document/document.h"
#include "ui/playback/playback.h"
#include "ui/window/canvas.h"

#include <QGraphicsItem>
#include <QTest>

#include <benchmark/benchmark.h>

// One frame at 1600 x 900: a tick of the run, then painting the whole level into the window's raster buffer.
namespace patrol::bench {

namespace {

constexpr QSize frameSize{1600, 900};
constexpr double coneAngle = 80;

Level crowdWithCones(benchmark::State& state)
{
    Level level = patrolCrowd(static_cast<int>(state.range(0)));
    for (Behaviour& behaviour : level.behaviours)
        behaviour.sight.angle = coneAngle;
    return level;
}

void showAtFrameSize(QWidget& view, benchmark::State& state)
{
    view.resize(frameSize);
    view.show();
    if (!QTest::qWaitForWindowExposed(&view))
        state.SkipWithError("The view did not appear.");
}

void timeFrames(benchmark::State& state, Level level)
{
    ui::Document document;
    ui::Playback playback(document);
    ui::Canvas canvas(document, playback);
    document.reset(std::move(level));
    showAtFrameSize(canvas.view, state);
    canvas.view.frame(document.level().bounds);
    if (!QTest::qWaitFor([&] { return !playback.forecast().isWorking(); }, 60'000))
        state.SkipWithError("The forecast did not finish.");

    for ([[maybe_unused]] auto iteration : state) {
        playback.seek(playback.world().tick() % 3000 + 1);
        canvas.view.viewport()->repaint();
    }
}

void canvasFrame(benchmark::State& state)
{
    timeFrames(state, crowdWithCones(state));
}

/// The most guards that are drawn in full, each hearing round the corners of several blocks.
void watchmenFrame(benchmark::State& state)
{
    constexpr double pitch = 5;
    Level level;
    level.bounds = {0, 0, 15 * pitch, 10 * pitch};
    for (int i = 0; i < 150; ++i) {
        const Vec2 cell = Vec2{static_cast<double>(i % 15), std::floor(i / 15.0)} * pitch;
        level.walls.push_back({.points = {cell + Vec2{1, 1}, cell + Vec2{4, 1}, cell + Vec2{4, 4}, cell + Vec2{1, 4}}});
        addStandingGuard(level, cell + Vec2{0.3, 0.4}, 0, "watchman");
    }
    timeFrames(state, std::move(level));
}

/// The obvious way to show a guard, as the baseline.
class PlainGuardItem : public QGraphicsItem {
public:
    PlainGuardItem(double range, bool withCone) : m_cone(-range, -range, 2 * range, 2 * range), m_withCone(withCone) {}

    QRectF boundingRect() const override { return m_cone; }

    void paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) override
    {
        painter->setPen(Qt::NoPen);
        painter->setBrush(QColor(229, 72, 77, 38));
        if (m_withCone)
            painter->drawPie(m_cone, qRound(-coneAngle * 8), qRound(coneAngle * 16));
        painter->setBrush(QColor(229, 72, 77));
        painter->drawEllipse(QPointF(), 1, 1);
    }

private:
    QRectF m_cone;
    bool m_withCone;
};

void plainItemsFrame(benchmark::State& state)
{
    World world(makeStage(crowdWithCones(state)), 1);
    const Level& level = world.stage().level();
    QGraphicsScene scene;
    scene.setItemIndexMethod(QGraphicsScene::NoIndex);
    for (const Route& route : level.routes)
        scene.addPolygon(ui::Viewport().toScreen(placesOf(route)), QPen(Qt::gray, 0));
    std::vector<PlainGuardItem*> items;
    for (std::size_t i = 0; i < world.guardCount(); ++i) {
        // Like the canvas, it leaves the cones out of a crowd of 10,000.
        items.push_back(new PlainGuardItem(world.guard(i).cone.range, world.guardCount() < 10'000));
        scene.addItem(items.back());
    }
    QGraphicsView view(&scene);
    view.setRenderHint(QPainter::Antialiasing);
    view.setViewportUpdateMode(QGraphicsView::FullViewportUpdate);
    showAtFrameSize(view, state);
    view.fitInView(ui::Viewport().toScreen(level.bounds), Qt::KeepAspectRatio);

    for ([[maybe_unused]] auto iteration : state) {
        world.step();
        for (std::size_t i = 0; i < items.size(); ++i) {
            const ViewCone cone = world.guard(i).cone;
            items[i]->setTransform(
                {cone.facing.x, cone.facing.y, -cone.facing.y, cone.facing.x, cone.eye.x, cone.eye.y});
        }
        view.viewport()->repaint();
    }
}

} // namespace

BENCHMARK(canvasFrame)->Name("frame/canvas")->Arg(1'000)->Arg(10'000)->Unit(benchmark::kMillisecond);
BENCHMARK(watchmenFrame)->Name("frame/watchmen/150")->Unit(benchmark::kMillisecond);
BENCHMARK(plainItemsFrame)->Name("frame/plainItems")->Arg(1'000)->Arg(10'000)->Unit(benchmark::kMillisecond);

} // namespace patrol::bench
