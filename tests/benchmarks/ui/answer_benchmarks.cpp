#include "core/formats/level/level_file.h"
#include "ui/analysis/analysis_panel.h"
#include "ui/window/editor_parts.h"
#include "ui/window/main_window.h"

#include <QElapsedTimer>
#include <QTest>

#include <benchmark/benchmark.h>

#include <algorithm>
#include <cstdlib>
#include <map>

// From a move of the mouse, in a drag of a waypoint, to the end of the repaint that shows each fresh answer. The heat
// map and the way are both in view. Every move is to a new place, so no answer is simply found in the cache.
namespace patrol::bench {

namespace {

void moveToFreshAnswer(benchmark::State& state, const char* file)
{
    ui::MainWindow window;
    window.setWindowState(Qt::WindowNoState);
    window.resize(1366, 768);
    window.show();
    ui::Document& document = window.parts().document;
    document.reset(readLevel(file).level);
    for (const char* name : {"show-heat-map", "show-way"}) {
        const QList<QAction*> actions = window.parts().analysis.menuActions();
        (*std::ranges::find(actions, QLatin1StringView(name), &QObject::objectName))->setChecked(true);
    }
    std::map<std::string, const ui::AnalysisPanel*> panels;
    for (const char* name : {"coverage", "rating", "problems"})
        panels[name] = window.findChild<ui::AnalysisPanel*>(QString::fromLatin1(name) + "Panel");
    const auto isStill = [&] {
        return std::ranges::all_of(panels, [](const auto& each) { return each.second->isComplete(); });
    };
    if (document.level().routes.empty() || !QTest::qWaitFor(isStill, 120'000)) {
        state.SkipWithError("The level needs a route, a player and a goal.");
        return;
    }

    QWidget* canvas = window.parts().canvas.view.viewport();
    const Route& route = document.level().routes.front();
    const QPoint grip = window.parts().canvas.scene.viewport().toScreen(route.points.back().at).toPoint();
    window.parts().canvas.tools.settings().snapToGrid = false;
    window.parts().canvas.tools.settings().snapToPoints = false;
    QTest::mousePress(canvas, Qt::LeftButton, {}, grip);
    QTest::mouseMove(canvas, grip + QPoint(20, 20));
    int moves = 0;
    for ([[maybe_unused]] auto iteration : state) {
        QElapsedTimer sinceMove;
        sinceMove.start();
        QTest::mouseMove(canvas, grip + QPoint(moves % 7 - 3, moves / 7 - 3));
        ++moves;
        for (auto waiting = panels; !waiting.empty();) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            const std::size_t failures =
                std::erase_if(waiting, [](const auto& each) { return !each.second->stopReason().isEmpty(); });
            if (failures > 0)
                state.SkipWithError("An analysis failed.");
            std::vector<std::string> fresh;
            for (const auto& [name, panel] : waiting) {
                if (panel->isCurrent())
                    fresh.push_back(name);
            }
            if (!fresh.empty()) {
                canvas->repaint();
                window.parts().analysis.strip()->repaint();
            }
            for (const std::string& name : fresh) {
                state.counters[name + "Ms"].value += static_cast<double>(sinceMove.nsecsElapsed()) / 1e6;
                state.counters[name + "Ms"].flags = benchmark::Counter::kAvgIterations;
                waiting.erase(name);
            }
        }
    }
    QTest::mouseRelease(canvas, Qt::LeftButton, {}, grip + QPoint(20, 20));
    if (document.undoStack().count() != 1)
        state.SkipWithError("The drag moved nothing.");
}

void overOneDrag(benchmark::internal::Benchmark* benchmark)
{
    benchmark->Iterations(49)->UseRealTime()->MeasureProcessCPUTime()->Unit(benchmark::kMillisecond);
}

[[maybe_unused]] const bool hasOwnLevel = [] {
    const char* file = std::getenv("PATROL_BENCH_LEVEL"); // NOLINT(concurrency-mt-unsafe): no thread has started.
    if (file)
        benchmark::RegisterBenchmark("moveToFreshAnswer/level", moveToFreshAnswer, file)->Apply(overOneDrag);
    return file != nullptr;
}();

} // namespace

BENCHMARK_CAPTURE(moveToFreshAnswer, museum, PATROL_SOURCE_DIR "/resources/examples/museum.patrol.json")
    ->Apply(overOneDrag);

} // namespace patrol::bench
