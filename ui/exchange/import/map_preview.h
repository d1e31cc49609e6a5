#pragma once

#include "core/exchange/doubt.h"
#include "ui/canvas/scenery/cached_picture.h"

#include <QWidget>

#include <memory>

namespace patrol {
class World;
struct ForeignMap;
struct MapObject;
} // namespace patrol

namespace patrol::ui {

/// A whole level at its start, drawn as the canvas will draw it, over all that its map has. The wheel zooms, and a
/// drag pans.
class MapPreview : public QWidget {
    Q_OBJECT

public:
    explicit MapPreview(QWidget* parent = nullptr);

    void setMap(std::shared_ptr<const ForeignMap> map);
    void setArt(std::shared_ptr<const ArtPicture> art);
    /// Null shows nothing. Each doubt that has a place is marked there with its number.
    void setWorld(std::shared_ptr<const World> world, std::vector<Doubt> doubts = {});
    /// Rings a doubt's mark, and brings it into view. -1 is none.
    void pointOutDoubt(int index);

    Viewport view() const;

    QSize sizeHint() const override { return {520, 420}; }
    QSize minimumSizeHint() const override { return {240, 200}; }

Q_SIGNALS:
    /// `reach` is how near, in our units, counts as a hit.
    void clicked(patrol::Vec2 place, double reach, QPoint onScreen);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    Viewport wholeView() const;
    double reach() const;
    void paintLevel(const Frame& frame) const;
    void paintDoubts(const Frame& frame) const;

    std::shared_ptr<const ForeignMap> m_map;
    std::shared_ptr<const World> m_world;
    std::vector<Doubt> m_doubts;
    Rect m_extent;
    Overlays m_overlays{.senses = false, .names = false, .waypointNumbers = false};
    CachedPicture m_picture{CachedPicture::Backing::Opaque};
    std::optional<Viewport> m_zoomedView;
    QSize m_heldInWindow; ///< The window's size when a click held the whole view still. Invalid if none has.
    const MapObject* m_hovered = nullptr;
    int m_doubtPointedOut = -1;
    QPoint m_lastPointer;
    bool m_isPanning = false;
};

} // namespace patrol::ui
