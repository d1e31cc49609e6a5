#include "ui/canvas/art/art_images.h"

#include "core/exchange/art/art_builder.h"

#include <QFileInfo>
#include <QImageReader>

#include <span>

namespace patrol::ui {

namespace {

template <typename Change>
QImage withEachPixel(QImage image, const Change& change)
{
    image.convertTo(QImage::Format_ARGB32);
    for (int y = 0; y < image.height(); ++y) {
        for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.scanLine(y)), std::size_t(image.width())))
            pixel = change(pixel);
    }
    return std::move(image).convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

} // namespace

ArtImages::ArtImages(const MapArt& art, const Progress& progress)
{
    std::vector<QImage> images;
    for (const ArtImage& image : art.images) {
        progress.throwIfCancelled();
        images.push_back(load(image));
    }
    for (const Sprite& sprite : art.sprites) {
        progress.throwIfCancelled();
        const QImage& image = images.at(sprite.image);
        const auto [x, y, width, height] = sprite.source;
        const QRect source = width > 0 && height > 0 ? QRectF(x, y, width, height).toRect() : image.rect();
        const Argb colour = sprite.tint | 0xFF00'0000U;
        if (!source.intersects(image.rect()) || (colour != opaqueWhite && !canAfford(source.size())))
            m_pieces.emplace_back();
        else if (colour == opaqueWhite)
            m_pieces.push_back({image, source});
        else
            m_pieces.push_back({withEachPixel(image.copy(source), [colour](QRgb p) { return tinted(p, colour); }),
                                QRect({}, source.size())});
    }
}

bool ArtImages::canAfford(QSize size)
{
    if (m_pixelsLeft >= 0)
        m_pixelsLeft -= qint64{size.width()} * size.height();
    return m_pixelsLeft >= 0;
}

QImage ArtImages::load(const ArtImage& image)
{
    if (isCutShort())
        return {};
    // A map from a stranger must not make us wait on a pipe or a device.
    const QFileInfo file(image.file);
    QImage pixels = file.isFile() ? QImageReader(file.filePath()).read() : QImage();
    if (pixels.isNull() && !m_unread.contains(file.fileName()))
        m_unread << file.fileName();
    if (pixels.isNull() || !canAfford(pixels.size()))
        return {};
    if (image.colourKey)
        return withEachPixel(std::move(pixels), [key = *image.colourKey](QRgb p) { return p == key ? 0 : p; });
    return std::move(pixels).convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

} // namespace patrol::ui
