#include "core/exchange/exchange.h"
#include "core/formats/files/files.h"
#include "ui/canvas/art/art_picture.h"
#include "ui/document/conversions.h"
#include "ui/document/document.h"
#include "ui/playback/playback.h"
#include "ui/window/canvas.h"

#include <QTemporaryDir>
#include <QTest>

#include <benchmark/benchmark.h>
#include <fmt/format.h>

// A map of 256 x 256 tiles of 32 pixels: a full floor, a layer of decorations, and the walls of 256 rooms.

namespace patrol {

namespace {

constexpr int artMapSide = 256;

template <typename Tile>
std::string artLayer(const char* name, const Tile& tileAt)
{
    std::string cells;
    for (int cell = 0; cell < artMapSide * artMapSide; ++cell)
        cells += fmt::format("{}{}", cell == 0 ? "" : ",", tileAt(cell % artMapSide, cell / artMapSide));
    return fmt::format("<layer name='{}' width='256' height='256'><data encoding='csv'>{}</data></layer>", name, cells);
}

Level levelWithArt(const QTemporaryDir& folder)
{
    QImage sheet(512, 512, QImage::Format_ARGB32);
    for (int y = 0; y < sheet.height(); ++y) {
        for (int x = 0; x < sheet.width(); ++x)
            sheet.setPixel(x, y, qRgba(x % 256, y % 256, (x ^ y) % 256, y < 256 || x % 4 == 0 ? 255 : 0));
    }
    sheet.save(folder.filePath("sheet.png"));
    const auto isWall = [](int x, int y) { return (x % 16 == 0 && y % 16 != 8) || (y % 16 == 0 && x % 16 != 8); };
    const std::filesystem::path map = ui::toPath(folder.filePath("town.tmx"));
    writeFile(map,
              "<map orientation='orthogonal' width='256' height='256' tilewidth='32' tileheight='32'>"
              "<tileset firstgid='1' tilewidth='32' tileheight='32'><image source='sheet.png'/></tileset>" +
                  artLayer("floor", [](int x, int y) { return unsigned(x % 8) << 29 | unsigned(1 + x * y % 128); }) +
                  artLayer("decor", [](int x, int y) { return (x + y * 3) % 4 == 0 ? 129 + x % 128 : 0; }) +
                  artLayer("walls", [&](int x, int y) { return isWall(x, y) ? 7 : 0; }) + "</map>");
    return importLevel(map).level;
}

void loadingArt(benchmark::State& state)
{
    const QTemporaryDir folder;
    const Level level = levelWithArt(folder);
    Warnings warnings;
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(ui::loadArt(level, warnings));
}

/// One frame at 1600 x 900 after each `move`. The argument is the screen's pixels for a tile.
template <typename Move>
void framesOverArt(benchmark::State& state, const Move& move)
{
    const QTemporaryDir folder;
    ui::Document document;
    ui::Playback playback(document);
    ui::Canvas canvas(document, playback);
    document.reset(levelWithArt(folder));
    Warnings warnings;
    canvas.scene.setOverlays({.art = ui::loadArt(document.level(), warnings)});
    canvas.view.resize(1600, 900);
    canvas.view.show();
    if (!QTest::qWaitForWindowExposed(&canvas.view) || !canvas.scene.overlays().showsArt())
        state.SkipWithError("The art did not appear.");
    canvas.scene.setViewport({{}, double(state.range(0)), canvas.scene.viewport().size});

    std::int64_t frame = 0;
    for ([[maybe_unused]] auto iteration : state) {
        canvas.scene.setViewport(move(canvas.scene.viewport(), frame++));
        canvas.view.viewport()->repaint();
    }
}

/// To and fro along the map's diagonal, as fast as a brisk drag.
void panningOverArt(benchmark::State& state)
{
    constexpr int step = 24;
    const std::int64_t framesEachWay = std::max<std::int64_t>(10, (artMapSide * state.range(0) - 900) / step);
    framesOverArt(state, [&](const ui::Viewport& view, std::int64_t frame) {
        return view.panned(QPointF(step, step) * (frame / framesEachWay % 2 == 0 ? -1 : 1));
    });
}

/// Nothing of the last frame can be kept.
void zoomingOverArt(benchmark::State& state)
{
    framesOverArt(state, [](const ui::Viewport& view, std::int64_t frame) {
        return view.zoomed(frame % 2 == 0 ? 1.1 : 1 / 1.1, {});
    });
}

BENCHMARK(loadingArt)->Name("art/load")->Unit(benchmark::kMillisecond);
BENCHMARK(panningOverArt)->Name("art/pan")->Arg(4)->Arg(12)->Arg(24)->Arg(64)->Unit(benchmark::kMillisecond);
BENCHMARK(zoomingOverArt)->Name("art/zoom")->Arg(4)->Arg(24)->Unit(benchmark::kMillisecond);

} // namespace

} // namespace patrol
