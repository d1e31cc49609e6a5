#pragma once

#include "core/model/level.h"
#include "ui/behaviour/behaviour_focus.h"

#include <QColor>
#include <QCoreApplication>
#include <QFont>
#include <QPainterPath>
#include <QRectF>

#include <vector>

// Where everything in a behaviour's graph lies. Drawing and picking both go by this.
namespace patrol::ui {

struct StateBox {
    QRectF rect;
    QString name;
    QString detail;
    QColor colour;
    bool raisesAlarm = false;
    bool isUnreachable = false;

    /// The handle from which a new transition is dragged.
    QPointF port() const { return {rect.right(), rect.center().y()}; }
};

struct TransitionLabel {
    std::size_t transition = 0; ///< Its index among its state's.
    QString order;              ///< Empty if its state has no others.
    QString text;
    QString whyNeverTaken; ///< Empty if it can be.
    QRectF rect;
};

/// All the transitions from one state to another share an arrow, and have a label each.
struct GraphArrow {
    std::size_t from = 0;
    std::size_t to = 0;
    QPainterPath path;
    std::vector<TransitionLabel> labels;
};

struct GraphGeometry {
    Q_DECLARE_TR_FUNCTIONS(patrol::ui::GraphGeometry)

public:
    static constexpr double portRadius = 7;

    GraphGeometry() = default;
    GraphGeometry(const Level& level, const Behaviour& behaviour, const QFont& font);

    /// Its condition, in a word or two.
    static QString labelText(const Transition& transition);

    std::optional<std::size_t> stateAt(QPointF place) const;
    std::optional<std::size_t> portAt(QPointF place) const;
    GraphPick pickAt(QPointF place) const;
    /// Whether the place is on the head of the picked transition's arrow.
    bool isOnHead(const GraphPick& pick, QPointF place) const;

    std::vector<StateBox> states;
    std::vector<GraphArrow> arrows;

private:
    void addStates(const Level& level, const Behaviour& behaviour, const QFont& font);
    void addArrows(const Level& level, const Behaviour& behaviour, const QFont& font);
};

QFont stateNameFont(QFont font);
QFont graphDetailFont(QFont font);

inline QPointF toGraphPoint(Vec2 place)
{
    return {place.x, place.y};
}

} // namespace patrol::ui
