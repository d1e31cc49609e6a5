#include "ui/design/area_picker.h"

#include "ui/design/level_thumbnail.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace patrol::ui {

AreaPicker::AreaPicker(const std::shared_ptr<const Stage>& stage, QWidget* parent)
    : QWidget(parent), m_world(stage, stage->level().seed)
{
    setObjectName(QStringLiteral("area"));
    setAccessibleName(tr("The area to fill"));
    setCursor(Qt::CrossCursor);
}

void AreaPicker::setStage(const std::shared_ptr<const Stage>& stage)
{
    m_world = World(stage, stage->level().seed);
    update();
}

void AreaPicker::setArea(const std::optional<Rect>& area)
{
    m_area = area;
    update();
    Q_EMIT areaChanged();
}

Viewport AreaPicker::viewport() const
{
    return thumbnailViewport(m_world.stage().level(), size());
}

void AreaPicker::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const Viewport view = viewport();
    paintThumbnail(painter, *this, view, m_world);
    if (!m_area)
        return;
    QPainterPath outside;
    outside.addRect(view.screen());
    outside.addRect(view.toScreen(*m_area));
    QColor veil = palette().window().color();
    veil.setAlpha(190);
    painter.fillPath(outside, veil);
    painter.setPen(QPen(palette().highlight(), 2));
    painter.drawRect(view.toScreen(*m_area));
}

void AreaPicker::mousePressEvent(QMouseEvent* event)
{
    m_pressed = event->position();
    setArea(std::nullopt);
}

void AreaPicker::mouseMoveEvent(QMouseEvent* event)
{
    if ((event->position() - m_pressed).manhattanLength() < QApplication::startDragDistance())
        return;
    const Viewport view = viewport();
    const Rect& bounds = m_world.stage().level().bounds;
    setArea(Rect::spanning(bounds.clamped(view.toWorld(m_pressed)), bounds.clamped(view.toWorld(event->position()))));
}

} // namespace patrol::ui
