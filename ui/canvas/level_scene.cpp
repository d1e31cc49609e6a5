#include "ui/canvas/level_scene.h"

#include <QGuiApplication>

namespace patrol::ui {

LevelScene::LevelScene(QObject* parent) : QGraphicsScene(parent)
{
    setItemIndexMethod(NoIndex);
}

void LevelScene::setViewport(const Viewport& viewport)
{
    if (viewport == m_viewport)
        return;
    m_viewport = viewport;
    // Scene coordinates are screen pixels. QGraphicsView's own scrolling counts in ints, which a wide level overflows.
    setSceneRect(viewport.screen());
    update();
    Q_EMIT viewportChanged();
}

void LevelScene::setOverlays(const Overlays& overlays)
{
    m_overlays = overlays;
    update();
}

void LevelScene::drawBackground(QPainter* painter, const QRectF& exposed)
{
    m_covered.clear();
    QGraphicsScene::drawBackground(painter, exposed);
}

CanvasLayer::CanvasLayer(LevelScene& scene, Depth depth) : m_scene(scene)
{
    setZValue(static_cast<double>(depth));
    setAcceptedMouseButtons(Qt::NoButton);
    scene.addItem(this);
    connect(&scene, &QGraphicsScene::sceneRectChanged, this, [this] { prepareGeometryChange(); });
}

QRectF CanvasLayer::boundingRect() const
{
    return m_scene.viewport().screen();
}

void CanvasLayer::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/)
{
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setFont(smallFont(m_scene.font()));
    draw({*painter, m_scene.viewport(), coloursOf(QGuiApplication::palette()), m_scene.overlays(), &m_scene.covered()});
}

} // namespace patrol::ui
