#pragma once

#include "ui/canvas/frame.h"

#include <QPixmap>
#include <QRegion>

#include <functional>

namespace patrol::ui {

/// A layer as it was last painted. It is repainted only where it has been invalidated, or a pan has uncovered it.
class CachedPicture {
public:
    /// An opaque one is quicker to draw, but its painter must cover every pixel.
    enum class Backing : std::uint8_t { Opaque, Clear };

    explicit CachedPicture(Backing backing) : m_backing(backing) {}

    void draw(const Frame& frame, const std::function<void(const Frame&)>& paint);
    void invalidate(const Rect& area);
    void invalidateAll();

private:
    void adoptView(const Frame& frame);

    Backing m_backing;
    QPixmap m_picture;
    QRegion m_invalid;
    Viewport m_view;
    Overlays m_overlays;
    const Colours* m_colours = nullptr;
};

} // namespace patrol::ui
