#pragma once

#include "ui/behaviour/graph/graph_geometry.h"
#include "ui/behaviour/guard_follower.h"

#include <QGraphicsItem>

// These only draw. GraphTool interprets the mouse.
namespace patrol::ui {

/// What is drawn over a graph's geometry, and changes more often than it does.
struct GraphMarks {
    GraphPick picked;
    std::optional<std::size_t> hovered;
    std::optional<GuardFollower::Sighting> sighting;
    std::optional<QLineF> newArrow; ///< While one is being dragged.

    bool operator==(const GraphMarks&) const = default;
};

class StateItem : public QGraphicsItem {
public:
    StateItem(StateBox box, std::size_t state, const GraphMarks& marks);

    QRectF boundingRect() const override;
    QPainterPath shape() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    void paintBody(QPainter& painter, const QPalette& palette) const;
    void paintText(QPainter& painter, const QWidget& view) const;
    void paintStartMark(QPainter& painter, const QPalette& palette) const;
    void paintPort(QPainter& painter, const QPalette& palette) const;
    void paintTag(QPainter& painter, const QWidget& view, const QString& text, const QColor& colour) const;
    bool isLit() const { return m_marks.sighting && m_marks.sighting->state == m_state; }

    StateBox m_box;
    std::size_t m_state;
    const GraphMarks& m_marks;
};

class ArrowItem : public QGraphicsItem {
public:
    ArrowItem(GraphArrow arrow, QColor colour, const GraphMarks& marks);

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    GraphArrow m_arrow;
    QColor m_colour;
    const GraphMarks& m_marks;
};

/// Apart from its arrow, so that it lies above all of them.
class TransitionLabelItem : public QGraphicsItem {
public:
    TransitionLabelItem(TransitionLabel label, std::size_t state, QColor colour, const GraphMarks& marks);

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    TransitionLabel m_label;
    std::size_t m_state;
    QColor m_colour;
    const GraphMarks& m_marks;
};

void paintGraphArrow(QPainter& painter, const QPainterPath& path, const QPen& pen);

} // namespace patrol::ui
