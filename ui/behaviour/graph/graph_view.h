#pragma once

#include "ui/behaviour/graph/graph_items.h"

#include <QGraphicsView>

namespace patrol::ui {

/// Shows a behaviour as a graph. It keeps all of it in view until the user zooms or pans.
class GraphView : public QGraphicsView {
    Q_OBJECT

public:
    GraphView();

    void display(const Level& level, const Behaviour& behaviour);
    const GraphGeometry& graph() const { return m_graph; }

    const GraphMarks& marks() const { return m_marks; }
    template <typename Value, typename NewValue>
    void setMark(Value GraphMarks::* mark, const NewValue& value)
    {
        if (m_marks.*mark != value) {
            m_marks.*mark = value;
            viewport()->update();
        }
    }

    void fit();
    /// Fits the graph again if an edit has put some of it out of view, unless the user chose this view.
    void keepInView();
    void panBy(QPoint pixels);

protected:
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    QString toolTipOf(std::size_t state) const;

    Behaviour m_shown;
    QStringList m_shownReasons; ///< Why each transition is never taken, which the level's guards can change.
    GraphGeometry m_graph;
    GraphMarks m_marks;
    bool m_isFitted = true;
};

} // namespace patrol::ui
