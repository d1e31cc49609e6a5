#include "core/exchange/art/art_builder.h"

#include "core/base/limits.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <fstream>

namespace patrol {

namespace {

constexpr std::size_t mostStamps = 4'000'000;
constexpr std::size_t mostSprites = 200'000;
constexpr std::uint32_t noSprite = 0xFFFF'FFFFU;

/// Also false for what is not a number.
bool isDrawable(double number)
{
    return std::abs(number) <= limits::coordinate;
}

std::optional<Vec2> pngSize(const std::filesystem::path& file)
{
    if (std::error_code ignored; !std::filesystem::is_regular_file(file, ignored))
        return std::nullopt;
    std::array<char, 24> header{};
    if (!std::ifstream(file, std::ios::binary).read(header.data(), header.size()) ||
        !std::string_view(header.data(), header.size()).starts_with("\x89PNG"))
        return std::nullopt;
    const auto bigEndianAt = [&](std::size_t first) {
        double value = 0;
        for (const char byte : std::span(header).subspan(first, 4))
            value = value * 256 + static_cast<unsigned char>(byte);
        return value;
    };
    return Vec2{bigEndianAt(16), bigEndianAt(20)};
}

} // namespace

std::uint32_t ArtBuilder::addImage(const ArtImage& image)
{
    const auto [entry, isNew] =
        m_images.try_emplace({image.file, image.colourKey}, static_cast<std::uint32_t>(m_art.images.size()));
    if (isNew)
        m_art.images.push_back(image);
    return entry->second;
}

std::optional<Vec2> ArtBuilder::sizeOf(std::uint32_t image)
{
    const auto [entry, isNew] = m_sizes.try_emplace(image);
    if (isNew)
        entry->second = pngSize(m_art.images.at(image).file);
    return entry->second;
}

std::uint32_t ArtBuilder::addSprite(const Sprite& sprite)
{
    const auto& [image, source, corner, across, down, tint] = sprite;
    const std::array key{source.x, source.y, source.width, source.height, corner.x,      corner.y,
                         across.x, across.y, down.x,       down.y,        double(image), double(tint)};
    if (!std::ranges::all_of(std::span(key).first(10), isDrawable))
        return noSprite;
    if (const auto known = m_sprites.find(key); known != m_sprites.end())
        return known->second;
    if (m_art.sprites.size() == mostSprites) {
        m_isFull = true;
        return noSprite;
    }
    m_art.sprites.push_back(sprite);
    return m_sprites[key] = static_cast<std::uint32_t>(m_art.sprites.size() - 1);
}

void ArtBuilder::stamp(std::uint32_t sprite, Vec2 at)
{
    m_isFull = m_isFull || m_art.stamps.size() == mostStamps;
    if (!m_isFull && sprite != noSprite && isDrawable(at.x) && isDrawable(at.y))
        m_art.stamps.push_back({at, sprite});
}

void ArtBuilder::sortInRows(std::size_t first, Vec2 direction)
{
    const auto placeOf = [direction](const Stamp& stamp) {
        return std::pair(stamp.at.y * direction.y, stamp.at.x * direction.x);
    };
    if (const std::span stamps = std::span(m_art.stamps).subspan(first); !std::ranges::is_sorted(stamps, {}, placeOf))
        std::ranges::stable_sort(stamps, {}, placeOf);
}

void ArtBuilder::setThumbnail(std::size_t tile, std::uint32_t sprite)
{
    if (sprite != noSprite)
        m_art.thumbnails.try_emplace(tile, sprite);
}

std::optional<Argb> colourInHex(std::string_view text)
{
    if (text.starts_with('#'))
        text.remove_prefix(1);
    Argb colour = 0;
    const char* const end = text.data() + text.size();
    if ((text.size() != 6 && text.size() != 8) || std::from_chars(text.data(), end, colour, 16).ptr != end)
        return std::nullopt;
    return text.size() == 6 ? colour | 0xFF00'0000U : colour;
}

Argb tinted(Argb tint, Argb further, double opacity)
{
    Argb product = 0;
    for (const unsigned shift : {0U, 8U, 16U, 24U}) {
        const double factor = (shift == 24 ? std::clamp(opacity, 0.0, 1.0) : 1.0) / 255;
        product |= static_cast<Argb>(std::lround((tint >> shift & 255U) * (further >> shift & 255U) * factor)) << shift;
    }
    return product;
}

} // namespace patrol
