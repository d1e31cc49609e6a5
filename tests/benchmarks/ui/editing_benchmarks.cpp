#include "core/editing/entity_edits.h"
#include "core/editing/geometry/transform_edits.h"
#include "ui/window/editor_parts.h"
#include "ui/window/main_window.h"

#include <QTest>

#include <benchmark/benchmark.h>

// Edits in the whole window, with every panel following. Each is timed up to the end of the repaint that it causes.
namespace patrol::bench {

namespace {

constexpr double yardSide = 20;

/// A square of yards, each with a guarded loop and five crates.
Level yards(int routes)
{
    Level level;
    const auto columns = static_cast<int>(std::ceil(std::sqrt(routes)));
    level.bounds = {0, 0, columns * yardSide, columns * yardSide};
    for (int i = 0; i < routes; ++i) {
        const int row = i / columns;
        const Vec2 corner{(i % columns) * yardSide, row * yardSide};
        for (const Vec2 crate : {Vec2{5, 5}, Vec2{13, 5}, Vec2{9, 9}, Vec2{5, 13}, Vec2{13, 13}}) {
            const Vec2 at = corner + crate;
            addWall(level, {at, at + Vec2{2, 0}, at + Vec2{2, 2}, at + Vec2{0, 2}}, true, Blocks::Both);
        }
        const std::string name = std::to_string(i);
        level.routes.push_back({{.name = name}, RouteMode::Loop, {}});
        for (const Vec2 waypoint : {Vec2{2, 2}, Vec2{18, 2}, Vec2{18, 18}, Vec2{2, 18}})
            level.routes.back().points.push_back({corner + waypoint});
        level.guards.push_back({{.name = name}, name, std::nullopt, "sentry"});
    }
    return level;
}

class OpenWindow {
public:
    explicit OpenWindow(benchmark::State& state)
    {
        m_window.resize(1600, 900);
        m_window.show();
        document().reset(yards(static_cast<int>(state.range(0))));
        if (!QTest::qWaitFor([this] { return !m_window.parts().playback.forecast().isWorking(); }, 120'000))
            state.SkipWithError("The forecast did not finish.");
    }

    ui::Document& document() { return m_window.parts().document; }
    QWidget* canvas() { return m_window.parts().canvas.view.viewport(); }
    QPoint pixelOf(Vec2 place) { return m_window.parts().canvas.scene.viewport().toScreen(place).toPoint(); }
    void zoomTo(const Rect& area) { m_window.parts().canvas.view.frame(area); }

    /// Twice, because the scene asks for its repaint by way of the event queue.
    static void catchUp()
    {
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
    }

private:
    ui::MainWindow m_window;
};

enum class Dragged : std::uint8_t { Waypoint, WallCorner };
enum class Zoom : std::uint8_t { WholeLevel, FewYards };

void dragPoint(benchmark::State& state, Dragged dragged, Zoom zoom)
{
    OpenWindow window(state);
    const Level& level = window.document().level();
    const Route& route = level.routes[level.routes.size() / 2];
    const Wall& wall = level.walls[level.walls.size() / 2];
    const Vec2 start = dragged == Dragged::Waypoint ? route.points[2].at : wall.points[2];
    window.document().select(Selection::of(PointRef{dragged == Dragged::Waypoint ? route.id : wall.id, 2}));
    if (zoom == Zoom::FewYards)
        window.zoomTo(Rect::spanning(start, start).grown(2 * yardSide));
    OpenWindow::catchUp();

    const QPoint grip = window.pixelOf(start);
    QTest::mousePress(window.canvas(), Qt::LeftButton, {}, grip);
    int moves = 0;
    for ([[maybe_unused]] auto iteration : state) {
        QTest::mouseMove(window.canvas(), grip + QPoint(6 + ++moves % 5 * 6, 6));
        OpenWindow::catchUp();
    }
    QTest::mouseRelease(window.canvas(), Qt::LeftButton, {}, grip + QPoint(6, 6));
    if (window.document().undoStack().count() != 1)
        state.SkipWithError("The drag moved nothing.");
}

void selectEverything(benchmark::State& state)
{
    OpenWindow window(state);
    for ([[maybe_unused]] auto iteration : state) {
        window.document().select(window.document().selection().empty() ? selectAll(window.document().level())
                                                                       : Selection());
        OpenWindow::catchUp();
    }
}

void undoMovingEverything(benchmark::State& state)
{
    OpenWindow window(state);
    window.document().edit(
        {}, [](Level& level) { transformSelection(level, selectAll(level), Transform::translation({1, 1})); });
    QUndoStack& history = window.document().undoStack();
    for ([[maybe_unused]] auto iteration : state) {
        history.setIndex(1 - history.index());
        OpenWindow::catchUp();
    }
}

void atUsualSizeAndTenTimes(benchmark::internal::Benchmark* benchmark)
{
    benchmark->Arg(100)->Arg(1'000)->Unit(benchmark::kMillisecond);
}

} // namespace

BENCHMARK_CAPTURE(dragPoint, waypoint_whole_level, Dragged::Waypoint, Zoom::WholeLevel)->Apply(atUsualSizeAndTenTimes);
BENCHMARK_CAPTURE(dragPoint, waypoint_zoomed_in, Dragged::Waypoint, Zoom::FewYards)->Apply(atUsualSizeAndTenTimes);
BENCHMARK_CAPTURE(dragPoint, wall_whole_level, Dragged::WallCorner, Zoom::WholeLevel)->Apply(atUsualSizeAndTenTimes);
BENCHMARK_CAPTURE(dragPoint, wall_zoomed_in, Dragged::WallCorner, Zoom::FewYards)->Apply(atUsualSizeAndTenTimes);
BENCHMARK(selectEverything)->Apply(atUsualSizeAndTenTimes);
BENCHMARK(undoMovingEverything)->Apply(atUsualSizeAndTenTimes);

} // namespace patrol::bench
