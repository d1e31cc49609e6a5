#include "ui/canvas/scenery/cached_picture.h"

#include <utility>

namespace patrol::ui {

void CachedPicture::draw(const Frame& frame, const std::function<void(const Frame&)>& paint)
{
    adoptView(frame);
    // One part at a time: a slanting pan uncovers two strips, and the box round both is the whole screen.
    for (const QRect& part : std::exchange(m_invalid, {})) {
        QPainter painter(&m_picture);
        painter.setClipRect(part);
        if (m_backing == Backing::Clear) {
            painter.setCompositionMode(QPainter::CompositionMode_Source);
            painter.fillRect(m_view.screen(), Qt::transparent);
            painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
        }
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setFont(frame.painter.font());
        paint({painter, m_view, *m_colours, m_overlays});
    }
    frame.painter.drawPixmap(0, 0, m_picture);
}

void CachedPicture::invalidate(const Rect& area)
{
    const QRectF pixels = m_view.toScreen(area.grown(markReach / m_view.scale)) & m_view.screen();
    m_invalid = m_invalid.boundingRect().united(pixels.toAlignedRect());
}

void CachedPicture::invalidateAll()
{
    m_invalid = m_view.screen().toAlignedRect();
}

void CachedPicture::adoptView(const Frame& frame)
{
    const double pixelRatio = frame.painter.device()->devicePixelRatioF();
    const bool looksTheSame = m_colours == &frame.colours && m_overlays == frame.overlays &&
                              m_view.scale == frame.view.scale && m_view.size == frame.view.size &&
                              m_picture.devicePixelRatio() == pixelRatio;
    if (looksTheSame && m_view == frame.view)
        return;

    const QRect screen = frame.view.screen().toAlignedRect();
    const QPointF shift = frame.view.toScreen(m_view.origin);
    const auto isWhole = [](QPointF pixels) { return (pixels - pixels.toPoint()).manhattanLength() < 0.01; };
    const bool canScroll =
        looksTheSame && shift.manhattanLength() < screen.width() && isWhole(shift) && isWhole(shift * pixelRatio);
    if (canScroll) {
        const QPoint devicePixels = (shift * pixelRatio).toPoint();
        m_picture.scroll(devicePixels.x(), devicePixels.y(), m_picture.rect());
        m_invalid = m_invalid.translated(shift.toPoint()) + (QRegion(screen) - screen.translated(shift.toPoint()));
    } else {
        if (!looksTheSame) {
            m_picture = QPixmap(screen.size() * pixelRatio);
            m_picture.setDevicePixelRatio(pixelRatio);
            // Only this gives a pixmap an alpha channel.
            if (m_backing == Backing::Clear)
                m_picture.fill(Qt::transparent);
        }
        m_invalid = screen;
    }
    m_view = frame.view;
    m_overlays = frame.overlays;
    m_colours = &frame.colours;
}

} // namespace patrol::ui
