#pragma once

#include "core/simulation/world.h"
#include "ui/canvas/viewport.h"

#include <QWidget>

#include <optional>

namespace patrol::ui {

/// A small map, on which a drag marks an area and a click clears it.
class AreaPicker : public QWidget {
    Q_OBJECT

public:
    explicit AreaPicker(const std::shared_ptr<const Stage>& stage, QWidget* parent = nullptr);

    void setStage(const std::shared_ptr<const Stage>& stage);
    const std::optional<Rect>& area() const { return m_area; }
    void setArea(const std::optional<Rect>& area);
    Viewport viewport() const;

    QSize sizeHint() const override { return {250, 140}; }
    QSize minimumSizeHint() const override { return {200, 100}; }

Q_SIGNALS:
    void areaChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    World m_world;
    std::optional<Rect> m_area;
    QPointF m_pressed;
};

} // namespace patrol::ui
