#pragma once

#include "ui/canvas/frame.h"

#include <QGraphicsObject>
#include <QGraphicsScene>

namespace patrol::ui {

/// The canvas's layers, in order from the bottom.
enum class Depth : std::uint8_t { Ground, Lighting, Map, Scenery, Paths, Agents, Notes, Selection, Tool, Legend };

/// What the canvas shows: a few layers, each of which draws many things. An item for each guard would be over ten
/// times slower.
class LevelScene : public QGraphicsScene {
    Q_OBJECT

public:
    explicit LevelScene(QObject* parent = nullptr);

    const Viewport& viewport() const { return m_viewport; }
    void setViewport(const Viewport& viewport);
    const Overlays& overlays() const { return m_overlays; }
    void setOverlays(const Overlays& overlays);

    /// See Frame::covered. It starts empty each time the scene is painted.
    QList<QRectF>& covered() { return m_covered; }

Q_SIGNALS:
    void viewportChanged();

protected:
    void drawBackground(QPainter* painter, const QRectF& exposed) override;

private:
    Viewport m_viewport;
    Overlays m_overlays;
    QList<QRectF> m_covered;
};

/// A scene item that covers the view and only draws. Call update() when what it shows has changed.
class CanvasLayer : public QGraphicsObject {
    Q_OBJECT

public:
    /// The scene owns it, though it may be deleted sooner.
    CanvasLayer(LevelScene& scene, Depth depth);

    virtual void draw(const Frame& frame) = 0;

    QRectF boundingRect() const final;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) final;

private:
    LevelScene& m_scene;
};

} // namespace patrol::ui
