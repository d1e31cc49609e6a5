#include "core/exchange/tiled/reading/tiled_art.h"

#include "core/exchange/profiles/conversion.h"
#include "core/geometry/angle.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace patrol {

namespace {

/// Hides what has `visible` off, in either of its forms.
double shownOpacityOf(const Json& layerOrObject)
{
    return flagIn(layerOrObject["visible"]).value_or(true) ? numberIn(layerOrObject["opacity"]).value_or(1) : 0;
}

/// The image and the part of it that a tile shows. An animated one shows its first frame.
std::optional<Sprite> pieceShownBy(const PlacedTile& tile, ArtBuilder& art)
{
    const Tileset& tileset = tile.tileset;
    const std::uint32_t number = tile.definition.firstFrame.value_or(tile.number);
    if (const auto own = tileset.tiles.find(number); own != tileset.tiles.end() && !own->second.image.file.empty()) {
        const TileDefinition& shown = own->second;
        return Sprite{art.addImage(shown.image), {shown.inImage.x, shown.inImage.y, shown.size.x, shown.size.y}};
    }
    const Vec2 size = tileset.plainTile.size;
    if (tileset.sheet.file.empty() || size.x < 1 || size.y < 1)
        return std::nullopt;
    // Tiled counts the columns on the image as it is now, whatever the tileset says.
    const std::uint32_t image = art.addImage(tileset.sheet);
    const double width = art.sizeOf(image).value_or(Vec2{tileset.sheetWidth, 0}).x;
    const Vec2 step = size + Vec2{tileset.spacing, tileset.spacing};
    const double columns = std::max(1.0, std::floor((width - tileset.margin + tileset.spacing) / step.x));
    return Sprite{image,
                  {tileset.margin + std::fmod(number, columns) * step.x,
                   tileset.margin + std::floor(number / columns) * step.y, size.x, size.y}};
}

} // namespace

TiledArt::TiledArt(const Json& map, const Projection& projection, const TilesetTable& tilesets, MapReading& reading)
    : m_map(map), m_projection(projection), m_tilesets(tilesets), m_file(reading.map().file), m_art(reading.art())
{
}

Argb TiledArt::tintOf(const Json& layer, Argb ofGroups)
{
    return tinted(ofGroups, colourInHex(layer["tintcolor"].text()).value_or(opaqueWhite), shownOpacityOf(layer));
}

bool TiledArt::draws(Argb tint) const
{
    return m_art != nullptr && !m_art->isFull() && tint >> 24 != 0 && !m_projection.isIsometric();
}

std::optional<std::uint32_t> TiledArt::spriteOf(const PlacedTile& tile, const Rect& box, double rotation, Argb tint,
                                                bool amongHexagons)
{
    std::optional<Sprite> sprite = pieceShownBy(tile, *m_art);
    if (!sprite)
        return std::nullopt;
    const Shape axes{.points = {{0, 0}, {1, 0}, {0, 1}}};
    std::vector<Vec2> drawn =
        tile.drawnIn(box, {axes}, {sprite->source.width, sprite->source.height}, amongHexagons).front().points;
    for (Vec2& point : drawn)
        point = m_projection.fromMapPixels(rotated(point, directionOf(rotation)));
    return m_art->addSprite({sprite->image, sprite->source, drawn[0], drawn[1] - drawn[0], drawn[2] - drawn[0], tint});
}

void TiledArt::drawCells(const std::vector<TileBlock>& blocks, const LayerGrid& grid, Argb tint)
{
    if (!draws(tint))
        return;
    std::unordered_map<std::uint32_t, std::optional<std::uint32_t>> sprites;
    const auto spriteOfCell = [&](std::uint32_t id) {
        const auto [entry, isNew] = sprites.try_emplace(id);
        if (isNew) {
            const PlacedTile tile = m_tilesets.find(id);
            const Vec2 size = tile.tileset.drawnAtGridSize ? m_projection.tileSize() : tile.definition.size;
            const Vec2 foot = m_projection.pictureAnchor();
            entry->second = spriteOf(tile, {foot.x, foot.y - size.y, size.x, size.y}, 0, tint,
                                     m_map["orientation"].text() == "hexagonal");
        }
        return entry->second;
    };

    const std::size_t first = m_art->stampCount();
    for (const TileBlock& block : blocks) {
        forEachRun(block, [&](const CellRun& run, std::size_t index) {
            const auto id = static_cast<std::uint32_t>(index + 1);
            const auto sprite = withoutFlips(id) == 0 || m_art->isFull() ? std::nullopt : spriteOfCell(id);
            for (int x = run.first; sprite && x < run.end; ++x)
                m_art->stamp(*sprite, grid.inCell(x, run.y, {}));
        });
    }
    // This decides which of two large tiles is in front. Only a plain grid has a choice of order.
    const std::string_view order = grid.stagger ? std::string_view() : m_map["renderorder"].text();
    m_art->sortInRows(first, {order.starts_with("left") ? -1.0 : 1.0, order.ends_with("up") ? -1.0 : 1.0});
}

void TiledArt::drawObjects(const Json& layer, TiledObjects& objects, Vec2 offset, Argb tint)
{
    if (!draws(tint))
        return;
    const std::size_t first = m_art->stampCount();
    for (const Json& own : layer["objects"].items()) {
        const std::optional<TiledObjects::Picture> picture = objects.pictureOf(own);
        const Argb shown = picture ? tinted(tint, opaqueWhite, shownOpacityOf(picture->object)) : 0;
        if (!draws(shown))
            continue;
        const Json& object = picture->object;
        if (const auto sprite = spriteOf(picture->tile, picture->box, object["rotation"].number(), shown, false))
            m_art->stamp(*sprite, offset + m_projection.fromMapPixels({object["x"].number(), object["y"].number()}));
    }
    if (layer["draworder"].text() != "index")
        m_art->sortInRows(first, {0, 1});
}

void TiledArt::drawImage(const Json& layer, Vec2 offset, Argb tint)
{
    if (!draws(tint) || layer["image"].text().empty())
        return;
    const std::uint32_t image = m_art->addImage(tiledImageOf(layer, m_file));
    const std::uint32_t sprite = m_art->addSprite({.image = image,
                                                   .across = m_projection.fromScreen({1, 0}),
                                                   .down = m_projection.fromScreen({0, 1}),
                                                   .tint = tint});
    const Vec2 size = m_projection.fromScreen(
        m_art->sizeOf(image).value_or(Vec2{layer["imagewidth"].number(), layer["imageheight"].number()}));
    const Vec2 end = m_projection.grid().at({m_map["width"].number(), m_map["height"].number()});

    const auto placesOfCopies = [&](const char* repeats, double start, double step, double limit) {
        constexpr std::size_t mostCopies = 1000;
        if (!flagIn(layer[repeats]).value_or(false) || step <= 0)
            return std::vector{start};
        std::vector places{start - std::ceil(start / step) * step};
        while (places.back() + step < limit && places.size() < mostCopies)
            places.push_back(places.back() + step);
        return places;
    };
    const std::vector<double> columns = placesOfCopies("repeatx", offset.x, size.x, end.x);
    for (const double y : placesOfCopies("repeaty", offset.y, size.y, end.y)) {
        for (const double x : columns)
            m_art->stamp(sprite, {x, y});
    }
}

void TiledArt::addThumbnail(std::size_t index, const PlacedTile& tile)
{
    if (std::optional<Sprite> piece = m_art != nullptr ? pieceShownBy(tile, *m_art) : std::nullopt)
        m_art->setThumbnail(index, m_art->addSprite(*piece));
}

} // namespace patrol
