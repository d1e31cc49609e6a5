#include "core/exchange/ldtk/ldtk_art.h"

#include "core/exchange/art/art_builder.h"

#include <algorithm>
#include <ranges>

namespace patrol {

namespace {

Vec2 pairAt(const Json& list, std::size_t first = 0)
{
    const Json::Array& parts = list.items();
    return parts.size() >= first + 2 ? Vec2{parts[first].number(), parts[first + 1].number()} : Vec2{};
}

class LdtkArt {
public:
    LdtkArt(const Json& definitions, MapReading& reading)
        : m_art(*reading.art()), m_file(reading.map().file), m_unit(reading.map().unit)
    {
        for (const Json& tileset : definitions["tilesets"].items())
            m_tilesets[tileset["uid"].number()] = &tileset;
        for (const Json& entity : definitions["entities"].items())
            m_entities[entity["identifier"].text()] = &entity;
    }

    void drawBackground(const Json& level)
    {
        const Json& placing = level["__bgPos"];
        if (level["bgRelPath"].text().empty() || !placing.isObject())
            return;
        const Vec2 from = pairAt(placing["cropRect"]);
        const Vec2 size = pairAt(placing["cropRect"], 2);
        draw(imageAt(level["bgRelPath"]), {from.x, from.y, size.x, size.y}, pairAt(placing["topLeftPx"]),
             pairAt(placing["scale"]), 1);
    }

    void drawLayer(const Json& layer)
    {
        if (layer["visible"] == Json(false))
            return;
        const Vec2 offset{layer["__pxTotalOffsetX"].number(), layer["__pxTotalOffsetY"].number()};
        const double opacity = layer["__opacity"].number(1);
        if (const Json* tileset = tilesetWith(layer["__tilesetDefUid"])) {
            const std::uint32_t image = imageAt((*tileset)["relPath"]);
            const double side = (*tileset)["tileGridSize"].number(layer["__gridSize"].number());
            for (const char* list : {"autoLayerTiles", "gridTiles"}) {
                for (const Json& tile : layer[list].items())
                    drawTile(tile, image, side, offset, opacity);
            }
        }
        for (const Json& entity : layer["entityInstances"].items())
            drawEntity(entity, offset, opacity);
    }

private:
    std::uint32_t imageAt(const Json& path) { return m_art.addImage({MapReading::linkedPath(m_file, path.text())}); }

    /// Null also for LDtk's own icons, which are in no file.
    const Json* tilesetWith(const Json& id) const
    {
        const auto found = m_tilesets.find(id.number(-1));
        return found == m_tilesets.end() || (*found->second)["relPath"].text().empty() ? nullptr : found->second;
    }

    /// `at` is in the level's pixels. A scale below zero flips the picture about it.
    void draw(std::uint32_t image, const Rect& source, Vec2 at, Vec2 scale, double opacity)
    {
        if (source.width <= 0 || source.height <= 0)
            return;
        const Argb tint = tinted(opaqueWhite, opaqueWhite, opacity);
        m_art.stamp(m_art.addSprite({image, source, {}, {scale.x / m_unit, 0}, {0, scale.y / m_unit}, tint}),
                    at / m_unit);
    }

    void drawTile(const Json& tile, std::uint32_t image, double side, Vec2 offset, double opacity)
    {
        const double flips = tile["f"].number();
        const Vec2 flipped{flips == 1 || flips == 3 ? 1.0 : 0.0, flips >= 2 ? 1.0 : 0.0};
        const Vec2 from = pairAt(tile["src"]);
        draw(image, {from.x, from.y, side, side}, offset + pairAt(tile["px"]) + flipped * side,
             Vec2{1, 1} - flipped * 2, opacity * tile["a"].number(1));
    }

    void drawEntity(const Json& entity, Vec2 offset, double opacity)
    {
        const Json& tile = entity["__tile"];
        const Json* const tileset = tilesetWith(tile["tilesetUid"]);
        const auto definition = m_entities.find(entity["__identifier"].text());
        Rect source{tile["x"].number(), tile["y"].number(), tile["w"].number(), tile["h"].number()};
        if (tileset == nullptr || definition == m_entities.end() || source.width <= 0 || source.height <= 0)
            return;

        const Vec2 box{entity["width"].number(), entity["height"].number()};
        const std::string& mode = (*definition->second)["tileRenderMode"].text();
        Vec2 scale{box.x / source.width, box.y / source.height};
        if (mode == "FitInside")
            scale.x = scale.y = std::min(scale.x, scale.y);
        else if (mode == "Cover")
            scale.x = scale.y = std::max(scale.x, scale.y);
        else if (mode.starts_with("FullSize"))
            scale = {1, 1};

        const Vec2 pivot = pairAt(entity["__pivot"]);
        if (mode == "Cover" || mode == "FullSizeCropped") {
            const Vec2 kept{std::min(source.width, box.x / scale.x), std::min(source.height, box.y / scale.y)};
            source = {source.x + (source.width - kept.x) * pivot.x, source.y + (source.height - kept.y) * pivot.y,
                      kept.x, kept.y};
        }
        const Vec2 toPivot{pivot.x * source.width * scale.x, pivot.y * source.height * scale.y};
        draw(imageAt((*tileset)["relPath"]), source, offset + pairAt(entity["px"]) - toPivot, scale,
             opacity * (*definition->second)["tileOpacity"].number(1));
    }

    ArtBuilder& m_art;
    const std::filesystem::path& m_file;
    double m_unit;
    std::map<double, const Json*> m_tilesets;
    std::map<std::string, const Json*> m_entities;
};

} // namespace

void drawLdtkLevel(const Json& definitions, const Json& level, MapReading& reading)
{
    if (reading.art() == nullptr)
        return;
    LdtkArt art(definitions, reading);
    art.drawBackground(level);
    // LDtk lists its layers from the front.
    for (const Json& layer : std::views::reverse(level["layerInstances"].items()))
        art.drawLayer(layer);
}

} // namespace patrol
