#pragma once

#include "ui/canvas/canvas_input.h"
#include "ui/canvas/level_scene.h"

#include <QGraphicsView>

#include <optional>

namespace patrol::ui {

/// Shows the scene, pans and zooms it, and hands other input on.
class CanvasView : public QGraphicsView {
    Q_OBJECT

public:
    explicit CanvasView(LevelScene& scene, QWidget* parent = nullptr);

    LevelScene& levelScene() const { return m_scene; }
    void setInput(CanvasInput* input) { m_input = input; }
    void setToolCursor(const QCursor& cursor);

    /// Shows all of the area, and goes on doing so through resizes until the user pans or zooms.
    void frame(const Rect& area);
    /// Pans just enough to bring the place well into view.
    void keepInView(Vec2 place);
    void zoomBy(double factor);
    /// Nothing while the pointer is elsewhere.
    std::optional<Vec2> pointerPlace() const;

Q_SIGNALS:
    void pointerMoved(patrol::Vec2 place);
    void pointerLeft();

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    Pointer pointerFor(const QMouseEvent& event) const;
    void navigateTo(const Viewport& view);
    bool startsPan(const QMouseEvent& event);
    void updateCursor();

    LevelScene& m_scene;
    CanvasInput* m_input = nullptr;
    QCursor m_toolCursor;
    std::optional<Rect> m_framed;
    std::optional<QPointF> m_pointer;
    Qt::MouseButton m_panButton = Qt::NoButton;
    bool m_spaceIsDown = false;
};

} // namespace patrol::ui
