#include "ui/canvas/art/art_picture.h"

#include "core/exchange/art/illustrated_map.h"
#include "core/exchange/provenance.h"
#include "core/formats/files/files.h"

#include <QFileInfo>
#include <QPaintEngine>
#include <QPainter>

#include <cmath>

namespace patrol::ui {

namespace {

constexpr int chunkSide = 512;
constexpr double longestArtSide = 32'768;
constexpr qsizetype mostKeptChunks = 80;
/// A few seconds' painting. A small map can ask for years of it, by stamping one large image many times.
constexpr double mostPaintedPixels = 3e9;

QImage clearImage(QSize size)
{
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    return image;
}

template <typename Visitor>
void forEachChunkIn(const QRectF& pixels, const Visitor& visit)
{
    for (int y = int(pixels.top() / chunkSide); y * chunkSide < pixels.bottom(); ++y) {
        for (int x = int(pixels.left() / chunkSide); x * chunkSide < pixels.right(); ++x)
            visit(QPoint(x, y));
    }
}

} // namespace

ArtPicture::ArtPicture(MapArt art, const Rect& extent, const Progress& progress)
    : m_art(std::move(art)), m_images(m_art, progress)
{
    std::erase_if(m_art.stamps, [this](const Stamp& stamp) { return m_images.of(stamp.sprite).image.isNull(); });
    if (m_art.stamps.empty())
        return;
    layOut(extent);
    while (m_stampsOfChunks.size() >> (2 * m_firstKeptLevel) > mostKeptChunks)
        ++m_firstKeptLevel;
    while ((chunkSide << m_lastLevel) < std::max(m_pixels.size.width(), m_pixels.size.height()))
        ++m_lastLevel;
    chunk(m_lastLevel, {}, progress);
}

std::vector<Rect> ArtPicture::boundsOfSprites() const
{
    std::vector<Rect> bounds;
    for (std::uint32_t index = 0; const Sprite& sprite : m_art.sprites) {
        const QSize size = m_images.of(index++).source.size();
        bounds.push_back(Rect::around(sprite.outline({double(size.width()), double(size.height())})));
    }
    return bounds;
}

/// In pixels a unit. It is never coarser than a screen, or a few enlarged pictures would blur the rest.
double ArtPicture::commonestResolution() const
{
    std::vector<std::size_t> counts(m_art.sprites.size());
    for (const Stamp& stamp : m_art.stamps)
        ++counts[stamp.sprite];
    const Sprite& commonest = m_art.sprites[std::size_t(std::ranges::max_element(counts) - counts.begin())];
    double resolution = 1 / std::max(length(commonest.across), 1 / longestArtSide);
    while (resolution < 16)
        resolution *= 2;
    return resolution;
}

void ArtPicture::layOut(const Rect& extent)
{
    const std::vector<Rect> sprites = boundsOfSprites();
    const Rect limit = extent.grown(std::max(extent.width, extent.height));
    const auto boundsOf = [&](const Stamp& stamp) {
        const Rect& box = sprites[stamp.sprite];
        return Rect::spanning(limit.clamped(stamp.at + box.least()), limit.clamped(stamp.at + box.greatest()));
    };
    Rect area = boundsOf(m_art.stamps.front());
    for (const Stamp& stamp : m_art.stamps) {
        const Rect box = boundsOf(stamp);
        area = Rect::around(std::array{area.least(), area.greatest(), box.least(), box.greatest()});
    }

    double scale = commonestResolution();
    while (scale * std::max(area.width, area.height) > longestArtSide)
        scale /= 2;
    // On a whole pixel, so that the tiles are copied and not resampled.
    m_pixels = {Vec2{std::floor(area.x * scale), std::floor(area.y * scale)} / scale, scale, {}};
    const QPointF end = m_pixels.toScreen(area.greatest());
    m_pixels.size = {std::ceil(end.x()), std::ceil(end.y())};

    double painted = 0;
    for (std::uint32_t index = 0; index < m_art.stamps.size() && !m_isCutShort; ++index) {
        const QRectF pixels = m_pixels.toScreen(boundsOf(m_art.stamps[index]));
        forEachChunkIn(pixels, [&](QPoint place) { m_stampsOfChunks[place].push_back(index); });
        painted += (pixels.width() + 1) * (pixels.height() + 1);
        m_isCutShort = painted > mostPaintedPixels;
    }
}

QImage ArtPicture::chunk(int level, QPoint index, const Progress& progress) const
{
    const std::pair key(level, index);
    if (const auto kept = m_kept.constFind(key); kept != m_kept.cend())
        return *kept;
    if (const QImage* recent = m_recent.object(key))
        return *recent;
    progress.throwIfCancelled();
    const QImage made = level == 0 ? stamped(index) : halved(level, index, progress);
    if (level >= m_firstKeptLevel)
        m_kept.insert(key, made);
    else if (!made.isNull())
        m_recent.insert(key, new QImage(made));
    return made;
}

QImage ArtPicture::stamped(QPoint index) const
{
    const auto stamps = m_stampsOfChunks.constFind(index);
    if (stamps == m_stampsOfChunks.cend())
        return {};
    // Rounding dust would make Qt resample what it could copy.
    const auto tidy = [](double value) { return std::round(value * 65'536) / 65'536; };
    QImage image = clearImage({chunkSide, chunkSide});
    QPainter painter(&image);
    for (const std::uint32_t number : *stamps) {
        const Stamp& stamp = m_art.stamps[number];
        const Sprite& sprite = m_art.sprites[stamp.sprite];
        const ArtImages::Piece& piece = m_images.of(stamp.sprite);
        const QPointF corner = m_pixels.toScreen(stamp.at + sprite.corner) - index * chunkSide;
        const Vec2 across = sprite.across * m_pixels.scale;
        const Vec2 down = sprite.down * m_pixels.scale;
        painter.setTransform(
            {tidy(across.x), tidy(across.y), tidy(down.x), tidy(down.y), tidy(corner.x()), tidy(corner.y())});
        painter.setOpacity(qAlpha(sprite.tint) / 255.0);
        painter.drawImage(QPoint(), piece.image, piece.source);
    }
    painter.end();
    return image;
}

QImage ArtPicture::halved(int level, QPoint index, const Progress& progress) const
{
    constexpr int half = chunkSide / 2;
    QImage image;
    for (const QPoint quarter : {QPoint(0, 0), QPoint(1, 0), QPoint(0, 1), QPoint(1, 1)}) {
        const QImage finer = chunk(level - 1, index * 2 + quarter, progress);
        if (finer.isNull())
            continue;
        if (image.isNull())
            image = clearImage({chunkSide, chunkSide});
        QPainter painter(&image);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(QRect(quarter * half, QSize(half, half)), finer);
    }
    return image;
}

void ArtPicture::drawChunks(QPainter& painter, const Viewport& view, const Rect& area) const
{
    const double zoom = view.scale * painter.device()->devicePixelRatioF() / m_pixels.scale;
    const int level = std::clamp(int(std::floor(-std::log2(zoom))), 0, m_lastLevel);
    const double shrink = 1 << level;
    const Viewport pixels{m_pixels.origin, m_pixels.scale / shrink, m_pixels.size / shrink};
    const QRect wanted = (pixels.toScreen(area) & pixels.screen()).toAlignedRect();

    painter.save();
    // Smoothed edges would show as seams, and enlarged pixel art is meant to be sharp.
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, zoom < 1);
    forEachChunkIn(wanted, [&](QPoint index) {
        const QRect whole(index * chunkSide, QSize(chunkSide, chunkSide));
        const QRectF part = whole & wanted;
        if (const QImage image = chunk(level, index); !image.isNull())
            painter.drawImage(view.toScreen(pixels.toWorld(part)), image, part.translated(-whole.topLeft()));
    });
    painter.restore();
}

void ArtPicture::draw(QPainter& painter, const Viewport& view, const Rect& area) const
{
    if (isEmpty())
        return;
    if (painter.paintEngine()->type() != QPaintEngine::SVG)
        return drawChunks(painter, view, area);
    // As one image, since a viewer would show the seams between several.
    constexpr int detail = 2;
    QImage whole = clearImage(view.size.toSize() * detail);
    QPainter flattener(&whole);
    flattener.setOpacity(painter.opacity());
    drawChunks(flattener, {view.origin, view.scale * detail, whole.size()}, area);
    flattener.end();
    painter.save();
    painter.setOpacity(1);
    painter.drawImage(view.screen(), whole);
    painter.restore();
}

QImage ArtPicture::thumbnail(std::size_t tile, int side) const
{
    const auto sprite = m_art.thumbnails.find(tile);
    if (sprite == m_art.thumbnails.end() || m_images.of(sprite->second).image.isNull())
        return {};
    const auto& [image, source] = m_images.of(sprite->second);
    const bool shrinks = std::max(source.width(), source.height()) > side;
    return image.copy(source & image.rect())
        .scaled(side, side, Qt::KeepAspectRatio, shrinks ? Qt::SmoothTransformation : Qt::FastTransformation);
}

bool ArtPicture::isMadeFrom(const QString& imageFile) const
{
    const QFileInfo file(imageFile);
    const auto isThatFile = [&file](const ArtImage& image) { return QFileInfo(image.file) == file; };
    return file.exists() && std::ranges::any_of(m_art.images, isThatFile);
}

Warnings ArtPicture::warnings() const
{
    constexpr qsizetype mostNames = 5;
    Warnings warnings;
    if (const QStringList& unread = m_images.unread(); !unread.isEmpty()) {
        QStringList names = unread.mid(0, mostNames);
        if (unread.size() > mostNames)
            names << tr("%L1 more").arg(unread.size() - mostNames);
        const QString cause = tr("These images are missing or cannot be read, so they are not drawn: %1.");
        warnings.push_back({{}, {}, cause.arg(names.join(u", ")).toStdString()});
    }
    if (m_isCutShort || m_images.isCutShort())
        warnings.push_back({{}, {}, tr("The map has too many pictures to draw them all.").toStdString()});
    return warnings;
}

std::shared_ptr<const ArtPicture> loadArt(const Level& level, Warnings& warnings, const Progress& progress)
{
    if (!level.source)
        return nullptr;
    try {
        auto [map, art] = readIllustratedMap(pathFromUtf8(level.source->file), optionsOf(*level.source));
        auto picture = std::make_shared<const ArtPicture>(std::move(art), map.extent, progress);
        for (const Diagnostic& warning : picture->warnings())
            warnings.push_back({level.source->file, {}, warning.cause});
        return picture->isEmpty() ? nullptr : picture;
    } catch (const FileError& error) {
        const QString cause = ArtPicture::tr("The map's art is not drawn. %1");
        Diagnostic& warning = warnings.emplace_back(error.diagnostic());
        warning.cause = cause.arg(QString::fromStdString(warning.cause)).toStdString();
        return nullptr;
    }
}

} // namespace patrol::ui
