#pragma once

#include "core/base/progress.h"
#include "core/exchange/art/map_art.h"

#include <QImage>
#include <QStringList>

namespace patrol::ui {

/// The pixels of a map's sprites.
class ArtImages {
public:
    struct Piece {
        QImage image; ///< Null if its file cannot be read. It has the sprite's tint, but not its opacity.
        QRect source;
    };

    ArtImages(const MapArt& art, const Progress& progress);

    const Piece& of(std::uint32_t sprite) const { return m_pieces.at(sprite); }
    /// The names of the files that are missing or cannot be read.
    const QStringList& unread() const { return m_unread; }
    /// Whether pictures were left out for want of memory.
    bool isCutShort() const { return m_pixelsLeft < 0; }

private:
    QImage load(const ArtImage& image);
    bool canAfford(QSize size);

    std::vector<Piece> m_pieces;
    QStringList m_unread;
    qint64 m_pixelsLeft = 160'000'000;
};

} // namespace patrol::ui
