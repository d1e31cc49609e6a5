#pragma once

#include "core/base/diagnostic.h"
#include "ui/canvas/art/art_images.h"
#include "ui/canvas/viewport.h"

#include <QCache>
#include <QCoreApplication>
#include <QHash>

#include <memory>

class QPainter;

namespace patrol {
struct Level;
}

namespace patrol::ui {

/// A map's art, ready to draw at any zoom. It is kept as square chunks at its own resolution and at each half of
/// that, so a frame costs a few scaled images however many tiles are in view.
///
/// Making one is slow, and may be done on any thread. After that it is for one thread only.
class ArtPicture {
    Q_DECLARE_TR_FUNCTIONS(ArtPicture)

public:
    /// What lies far outside `extent` is left out.
    ArtPicture(MapArt art, const Rect& extent, const Progress& progress = {});

    /// Whether there is nothing to draw. It may still have thumbnails.
    bool isEmpty() const { return m_stampsOfChunks.isEmpty(); }
    /// Of the images that are missing. They name no map.
    Warnings warnings() const;
    bool isMadeFrom(const QString& imageFile) const;
    /// Of one of ForeignMap::tiles. Null if it has no picture.
    QImage thumbnail(std::size_t tile, int side) const;

    /// Draws at least `area`, with the painter's opacity.
    void draw(QPainter& painter, const Viewport& view, const Rect& area) const;

private:
    std::vector<Rect> boundsOfSprites() const;
    double commonestResolution() const;
    void layOut(const Rect& extent);
    /// Null where there is nothing. Each level halves the resolution of the one before.
    QImage chunk(int level, QPoint index, const Progress& progress = {}) const;
    QImage stamped(QPoint index) const;
    QImage halved(int level, QPoint index, const Progress& progress) const;
    void drawChunks(QPainter& painter, const Viewport& view, const Rect& area) const;

    MapArt m_art;
    ArtImages m_images;
    Viewport m_pixels; ///< From the world to the pixels of level 0.
    QHash<QPoint, std::vector<std::uint32_t>> m_stampsOfChunks;
    bool m_isCutShort = false;
    int m_firstKeptLevel = 0; ///< Finer chunks are too many to keep, and quick to make again.
    int m_lastLevel = 0;
    mutable QHash<std::pair<int, QPoint>, QImage> m_kept;
    mutable QCache<std::pair<int, QPoint>, QImage> m_recent{96};
};

/// The art of the map that the level came from, with its warnings added to `warnings`. Null if there is none, or if
/// the map cannot be read, which is one more warning.
std::shared_ptr<const ArtPicture> loadArt(const Level& level, Warnings& warnings, const Progress& progress = {});

} // namespace patrol::ui
