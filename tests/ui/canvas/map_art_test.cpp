#include "core/exchange/art/illustrated_map.h"
#include "core/formats/files/files.h"
#include "tests/core/exchange/maps.h"
#include "tests/ui/support/tile_sheet.h"
#include "ui/canvas/art/art_picture.h"
#include "ui/canvas/picture.h"
#include "ui/document/conversions.h"

#include <QDir>
#include <QPainter>
#include <QProcess>
#include <QStandardPaths>
#include <QTest>

#include <fmt/format.h>

using namespace patrol;
using namespace patrol::test;
using namespace patrol::ui;

namespace {

constexpr const char* plainGrid = "orientation='orthogonal' width='4' height='3' tilewidth='16' tileheight='16'";

/// Of the 64 by 64 sheet.
std::string tileset(std::string_view attributes = "tilewidth='16' tileheight='16'", std::string_view inside = {})
{
    return fmt::format("<tileset firstgid='1' name='sheet' {}><image source='sheet.png' width='64' height='64'/>{}"
                       "</tileset>",
                       attributes, inside);
}

std::string tileLayer(std::string_view cells, std::string_view attributes = {})
{
    return fmt::format("<layer name='floor' width='4' height='3' {}><data encoding='csv'>{}</data></layer>", attributes,
                       cells);
}

/// Tile 2 with each set of the three flips, and then with the hexagons' turn.
std::string everyFlip()
{
    std::string cells;
    for (std::uint32_t flips = 0; flips < 8; ++flips)
        cells += fmt::format("{},", flips << 29 | 2);
    return cells + fmt::format("{},0,3,1", 1U << 28 | 2);
}

constexpr const char* someCells = "1,2,3,4,4,0,2,1,3,3,0,2";

struct ArtFolder : MapFolder {
    ArtFolder() { tileSheet(64, 64).save(name("sheet.png")); }
    QString name(std::string_view file) const { return toQString(toUtf8(path(file))); }
};

/// `origin` is the map's pixel at the top left.
QImage drawnArt(const std::filesystem::path& file, QSize size, QPoint origin = {}, double zoom = 1)
{
    auto [map, art] = readIllustratedMap(file);
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    const Viewport view{toVec2(origin) / map.unit, map.unit * zoom, size};
    ArtPicture(std::move(art), map.extent).draw(painter, view, view.visible());
    painter.end();
    return image;
}

} // namespace

class MapArtTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void drawsAsTiledDoes_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QPoint>("origin");
        QTest::addColumn<double>("slack");
        const auto row = [](const char* name, const std::string& body, const std::string& map = plainGrid,
                            QPoint origin = {}, double slack = 0) {
            QTest::newRow(name) << QByteArray::fromStdString(fmt::format("<map version='1.8' {}>{}</map>", map, body))
                                << origin << slack;
        };
        row("flips", tileset() + tileLayer(everyFlip()));
        row("margin and spacing",
            tileset("tilewidth='16' tileheight='16' margin='2' spacing='3'") + tileLayer(someCells));
        row("tileset offset",
            tileset("tilewidth='16' tileheight='16'", "<tileoffset x='3' y='-5'/>") + tileLayer(everyFlip()));
        row("tall tiles, flipped", tileset("tilewidth='16' tileheight='32'") + tileLayer(everyFlip()));
        for (const char* order : {"right-down", "left-down", "right-up", "left-up"}) {
            row(order, tileset("tilewidth='32' tileheight='32'") + tileLayer(someCells),
                fmt::format("{} renderorder='{}'", plainGrid, order));
        }
        row("groups, offsets and opacity",
            tileset() + tileLayer(someCells) + "<group offsetx='5' offsety='2' opacity='0.8'>" +
                tileLayer(everyFlip(), "offsetx='2' offsety='1' opacity='0.5'") + "</group>");
        row("hidden", tileset() + tileLayer(someCells) + tileLayer(everyFlip(), "visible='0'") + "<group visible='0'>" +
                          tileLayer(everyFlip()) + "</group>");
        row("tint",
            tileset() + "<group tintcolor='#80ff40'>" + tileLayer(someCells, "tintcolor='#ffff80'") + "</group>");
        row("colour key", "<tileset firstgid='1' name='a' tilewidth='16' tileheight='16'>"
                          "<image source='sheet.png' trans='ff00ff' width='64' height='64'/></tileset>" +
                              tileLayer(someCells));
        row("animation", tileset("tilewidth='16' tileheight='16'",
                                 "<tile id='1'><animation><frame tileid='7' duration='100'/></animation></tile>") +
                             tileLayer(someCells));
        row("collection", "<tileset firstgid='1' name='a' tilewidth='64' tileheight='64' columns='0'><tile id='5'>"
                          "<image source='sheet.png' width='64' height='64'/></tile></tileset>" +
                              tileLayer("0,0,0,0,0,0,0,0,0,6,0,0"));
        row("image layer",
            "<imagelayer name='sky' offsetx='4' opacity='0.5'><image source='sheet.png' width='64' height='64'/>"
            "</imagelayer>");
        const std::string objects = "<object id='1' gid='2' x='10' y='30' width='16' height='16'/>"
                                    "<object id='2' gid='2147483651' x='4' y='22' width='16' height='16'/>"
                                    "<object id='3' gid='4' x='40' y='8' width='16' height='16' rotation='90'/>"
                                    "<object id='4' gid='1073741829' x='28' y='48' width='32' height='16'/>"
                                    "<object id='5' gid='6' x='0' y='48' width='16' height='16' visible='0'/>";
        row("objects", tileset() + "<objectgroup>" + objects + "</objectgroup>");
        row("objects by index, centred", tileset("tilewidth='16' tileheight='16' objectalignment='center'") +
                                             "<objectgroup draworder='index'>" + objects + "</objectgroup>");
        row("infinite",
            tileset() +
                "<layer name='a' width='4' height='3'><data encoding='csv'><chunk x='-16' y='0' width='4' "
                "height='3'>" +
                someCells + "</chunk></data></layer>",
            std::string(plainGrid) + " infinite='1'", {-256, 0});
        row("oblong cells", tileset() + tileLayer(someCells),
            "orientation='orthogonal' width='4' height='3' tilewidth='16' tileheight='8'");
        for (const char* axis : {"x", "y"}) {
            const std::string grid =
                fmt::format("width='4' height='3' tilewidth='16' tileheight='16' staggeraxis='{}' ", axis);
            row(qPrintable(QString("staggered ") + axis), tileset() + tileLayer(someCells),
                grid + "orientation='staggered' staggerindex='even'");
            row(qPrintable(QString("hexagonal ") + axis), tileset() + tileLayer(someCells),
                grid + "orientation='hexagonal' staggerindex='odd' hexsidelength='8'");
        }
        // Where a turned tile's pixels fall is a matter of rounding.
        row("turned hexagons", tileset() + tileLayer(everyFlip()),
            "orientation='hexagonal' width='4' height='3' tilewidth='16' tileheight='16' staggeraxis='y' "
            "staggerindex='odd' hexsidelength='8'",
            {}, 0.01);
    }

    void drawsAsTiledDoes()
    {
        if (QStandardPaths::findExecutable("tmxrasterizer").isEmpty())
            QSKIP("Tiled is not installed.");
        QFETCH(QByteArray, text);
        QFETCH(QPoint, origin);
        QFETCH(double, slack);
        const ArtFolder folder;
        const auto map = folder.write("map.tmx", text.toStdString());
        QCOMPARE(
            QProcess::execute("tmxrasterizer", {"--no-smoothing", folder.name("map.tmx"), folder.name("tiled.png")}),
            0);
        const QImage theirs(folder.name("tiled.png"));
        QVERIFY(shareDiffering(theirs, drawnArt(map, theirs.size(), {-9999, 0})) > 0);
        const double share = shareDiffering(theirs, drawnArt(map, theirs.size(), origin));
        QVERIFY2(share <= slack, qPrintable(QString::number(share)));
    }

    void drawsTiledsOwnExamples_data()
    {
        QTest::addColumn<QString>("file");
        const QDir examples("/usr/share/doc/tiled/examples");
        if (!examples.exists("desert.tmx") || QStandardPaths::findExecutable("tmxrasterizer").isEmpty())
            QSKIP("Tiled's examples are not installed.");
        for (const char* name :
             {"desert", "hexagonal-mini", "test_hexagonal_tile_60x60x30", "perspective_walls", "sewers", "rpg/island"})
            QTest::newRow(name) << examples.filePath(name) + ".tmx";
    }

    void drawsTiledsOwnExamples()
    {
        QFETCH(QString, file);
        const ArtFolder folder;
        QCOMPARE(QProcess::execute("tmxrasterizer", {"--no-smoothing", file, folder.name("tiled.png")}), 0);
        const QImage theirs(folder.name("tiled.png"));
        const double share = shareDiffering(theirs, drawnArt(toPath(file), theirs.size()));
        // Tiled also draws the outlines of plain objects.
        QVERIFY2(share < 0.01, qPrintable(QString::number(share)));
    }

    void ldtkLayersAreFlippedShiftedAndStacked()
    {
        const ArtFolder folder;
        const QImage drawn = drawnArt(folder.write("a.ldtk", R"({"jsonVersion": "1.5.3",
            "defs": {"tilesets": [{"uid": 7, "relPath": "sheet.png", "tileGridSize": 16}],
                     "entities": [{"identifier": "Chest", "tileRenderMode": "FitInside"}]},
            "levels": [{"identifier": "Hall", "pxWid": 64, "pxHei": 32, "layerInstances": [
              {"__type": "Entities", "entityInstances": [{"__identifier": "Chest", "px": [48, 32], "width": 32,
                 "height": 16, "__pivot": [0.5, 1], "__tile": {"tilesetUid": 7, "x": 0, "y": 48, "w": 16, "h": 16}}]},
              {"__type": "AutoLayer", "visible": false, "__tilesetDefUid": 7, "autoLayerTiles": [{"px": [0, 0]}]},
              {"__type": "AutoLayer", "__tilesetDefUid": 7, "__pxTotalOffsetX": 4,
               "autoLayerTiles": [{"px": [16, 0], "src": [32, 0], "f": 2}]},
              {"__type": "Tiles", "__tilesetDefUid": 7, "__cWid": 4, "__cHei": 2, "__gridSize": 16,
               "gridTiles": [{"px": [0, 0], "src": [16, 16], "f": 1}, {"px": [16, 0], "src": [0, 0], "f": 3}]}]}]})"),
                                      {64, 32});
        const QImage sheet = tileSheet(64, 64);
        QImage expected(64, 32, QImage::Format_ARGB32_Premultiplied);
        expected.fill(Qt::transparent);
        QPainter painter(&expected);
        painter.drawImage(0, 0, sheet.copy(16, 16, 16, 16).mirrored(true, false));
        painter.drawImage(16, 0, sheet.copy(0, 0, 16, 16).mirrored(true, true));
        painter.drawImage(20, 0, sheet.copy(32, 0, 16, 16).mirrored(false, true));
        painter.drawImage(40, 16, sheet.copy(0, 48, 16, 16));
        painter.end();
        QCOMPARE(shareDiffering(drawn, expected), 0);
    }

    void chunksLeaveNoSeamsAtAnyZoom()
    {
        const ArtFolder folder;
        std::string cells = "1";
        for (int cell = 1; cell < 100 * 100; ++cell)
            cells += ",1";
        const auto map =
            folder.write("wide.tmx", tmxWith(tileset() + "<layer width='100' height='100'><data encoding='csv'>" +
                                                 cells + "</data></layer>",
                                             "width='100' height='100' tilewidth='16' tileheight='16'"));
        for (const double zoom : {0.07, 0.13, 0.37, 0.77, 1.0, 3.3, 500.0}) {
            const int corner = std::max(1, int(512 - 50 / zoom));
            const QImage drawn = drawnArt(map, {100, 100}, {corner, corner}, zoom);
            for (int step = 1; step < 100; ++step)
                QVERIFY2(qAlpha(drawn.pixel(step, step)) == 255, qPrintable(QString("%1 at %2").arg(step).arg(zoom)));
        }
    }

    void isometricMapHasOnlyThumbnails()
    {
        const ArtFolder folder;
        auto [map, art] = readIllustratedMap(folder.write(
            "a.tmx", tmxWith(tileset() + tileLayer("2,0,0,0,0,0,0,0,0,0,0,0"),
                             "orientation='isometric' width='4' height='3' tilewidth='32' tileheight='16'")));
        const ArtPicture picture(std::move(art), map.extent);
        QVERIFY(picture.isEmpty());
        QCOMPARE(shareDiffering(tileSheet(64, 64).copy(16, 0, 16, 16), picture.thumbnail(0, 16)), 0);
    }

    void missingOrBrokenImageIsAWarning()
    {
        const ArtFolder folder;
        folder.write("cut.png", "\x89PNG");
        const auto map = folder.write("a.tmx", tmxWith(tileset() + tileLayer(someCells) +
                                                           "<imagelayer><image source='gone.png'/></imagelayer>"
                                                           "<imagelayer><image source='cut.png'/></imagelayer>",
                                                       plainGrid));
        Warnings warnings;
        QVERIFY(loadArt(importLevel(map).level, warnings) != nullptr);
        QCOMPARE(warnings.size(), 1U);
        QVERIFY(warningsText(warnings).contains("gone.png, cut.png"));
    }

    void absurdSizesAreLeftOut()
    {
        const ArtFolder folder;
        const auto map = folder.write(
            "a.tmx",
            tmxWith(tileset() + tileLayer(someCells) +
                        "<objectgroup><object gid='1' x='1e300' y='0'/><object gid='1' x='70' y='0' width='9e6' "
                        "height='9e6'/><object gid='99999' x='0' y='16'/></objectgroup>",
                    plainGrid));
        QCOMPARE(shareDiffering(drawnArt(map, {64, 16}), tileSheet(64, 16)), 0);
    }

    void picturesHaveTheArtInsideTheWalls()
    {
        const ArtFolder folder;
        QImage green(64, 64, QImage::Format_RGB32);
        green.fill(Qt::green);
        green.save(folder.name("sheet.png"));
        const Level level =
            importLevel(folder.write("a.tmx", tmxWith(tileset() + tileLayer("1,1,1,1,1,1,1,1,1,1,1,1") +
                                                          objectLayer("walls", "<object width='64' height='48'/>"),
                                                      plainGrid)))
                .level;
        const World world(makeStage(level), 1);
        Warnings warnings;
        PictureOptions options{.overlays = {.grid = false, .art = loadArt(level, warnings)}};
        const auto greennessAt = [&](double strength) {
            options.overlays.artStrength = strength;
            exportPicture(folder.name("out.png"), world, options);
            const QImage picture(folder.name("out.png"));
            const QRgb middle = picture.pixel(picture.rect().center());
            return qGreen(middle) - qRed(middle);
        };
        QVERIFY(greennessAt(0) < 20);
        QVERIFY(qAbs(greennessAt(0.4) - 85) < 20);
        QVERIFY(greennessAt(1) > 190);

        exportPicture(folder.name("out.svg"), world, options);
        QCOMPARE(toQString(readFile(folder.path("out.svg"))).count("<image"), 1);

        QVERIFY_THROWS_EXCEPTION(FileError, exportPicture(folder.name("sheet.png"), world, options));
        QCOMPARE(QImage(folder.name("sheet.png")), green);
    }
};

QTEST_MAIN(MapArtTest)
#include "map_art_test.moc"
