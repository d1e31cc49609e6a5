#include "ui/behaviour/graph/graph_geometry.h"

#include "core/editing/behaviour_edits.h"
#include "ui/behaviour/behaviour_advice.h"
#include "ui/behaviour/graph/arrow_routing.h"
#include "ui/behaviour/graph/state_layout.h"
#include "ui/document/conversions.h"
#include "ui/widgets/editors/field_editor.h"
#include "ui/widgets/editors/number_text.h"

#include <QFontMetricsF>
#include <QPainterPathStroker>

#include <algorithm>

namespace patrol::ui {

using namespace Qt::StringLiterals;

QFont stateNameFont(QFont font)
{
    font.setBold(true);
    return font;
}

QFont graphDetailFont(QFont font)
{
    if (font.pointSizeF() > 0)
        font.setPointSizeF(font.pointSizeF() * 0.92);
    return font;
}

GraphGeometry::GraphGeometry(const Level& level, const Behaviour& behaviour, const QFont& font)
{
    addStates(level, behaviour, font);
    addArrows(level, behaviour, font);
    routeArrows(states, arrows);
}

void GraphGeometry::addStates(const Level& level, const Behaviour& behaviour, const QFont& font)
{
    constexpr double widestName = 150;
    const QFontMetricsF nameMetrics(stateNameFont(font));
    const QFontMetricsF detailMetrics(graphDetailFont(font));
    const std::vector<Vec2> places = statePlaces(behaviour);
    for (const State& state : behaviour.states) {
        StateBox box{.name = nameMetrics.elidedText(toQString(state.name).simplified(), Qt::ElideRight, widestName),
                     .detail = chosenLabel(state, "do"),
                     .colour = QColor(toQString(state.colour)),
                     .raisesAlarm = state.alarm > 0};
        if (state.speed != 1)
            box.detail += u" ×"_s + briefText(state.speed);
        if (state.sight.range == 0 && state.hearing.range == 0)
            box.detail = tr("%1, senses off").arg(box.detail);
        else if (state.sight.range == 0)
            box.detail = tr("%1, blind").arg(box.detail);
        else if (state.sight != SightOverride() || state.hearing != HearingOverride())
            box.detail = tr("%1, own senses").arg(box.detail);
        const double textWidth = std::max(nameMetrics.horizontalAdvance(box.name),
                                          detailMetrics.horizontalAdvance(box.detail) + (box.raisesAlarm ? 18 : 0));
        box.rect.setSize({std::max(96.0, textWidth + 34), nameMetrics.height() + detailMetrics.height() + 14});
        box.rect.moveCenter(toGraphPoint(places[states.size()]));
        states.push_back(std::move(box));
    }
    for (const std::size_t state : unreachableStates(behaviour, &level))
        states[state].isUnreachable = true;
}

void GraphGeometry::addArrows(const Level& level, const Behaviour& behaviour, const QFont& font)
{
    const QFontMetricsF metrics(font);
    const double height = metrics.height() + 3;
    for (std::size_t from = 0; from < states.size(); ++from) {
        const std::vector<Transition>& transitions = behaviour.states[from].transitions;
        const std::ptrdiff_t firstArrow = std::ssize(arrows);
        for (std::size_t i = 0; i < transitions.size(); ++i) {
            const std::size_t to = indexOfState(behaviour, transitions[i].go).value_or(from);
            const auto shared = std::ranges::find(arrows.begin() + firstArrow, arrows.end(), to, &GraphArrow::to);
            GraphArrow& arrow = shared == arrows.end() ? arrows.emplace_back(GraphArrow{from, to}) : *shared;

            TransitionLabel label{i, transitions.size() > 1 ? QString::number(i + 1) : QString(),
                                  labelText(transitions[i]), BehaviourAdvice::whyNeverTaken(level, behaviour, from, i)};
            label.rect.setSize(
                {metrics.horizontalAdvance(label.text) + (label.order.isEmpty() ? 14 : height + 9), height});
            arrow.labels.push_back(std::move(label));
        }
    }
}

QString GraphGeometry::labelText(const Transition& transition)
{
    const auto timed = [&](const QString& atOnce, const QString& held) {
        return transition.heldFor == 0 ? atOnce : held.arg(briefText(transition.heldFor));
    };
    const auto withTime = [&](const QString& condition) {
        return transition.heldFor == 0 ? condition : tr("%1, %2 s").arg(condition, briefText(transition.heldFor));
    };
    switch (transition.when) {
    case Condition::Sees:
        return timed(tr("sees"), tr("sees %1 s"));
    case Condition::Unseen:
        return timed(tr("unseen"), tr("unseen %1 s"));
    case Condition::Hears:
        return timed(tr("hears"), tr("hears %1 s"));
    case Condition::Alarm:
        return timed(tr("alarm"), tr("alarm %1 s"));
    case Condition::Done:
        return timed(tr("done"), tr("done %1 s"));
    case Condition::Suspicion:
        if (transition.over && transition.under)
            return withTime(
                tr("suspicion ≥ %1 or ≤ %2").arg(briefText(*transition.over), briefText(*transition.under)));
        return withTime(transition.over ? tr("suspicion ≥ %1").arg(briefText(*transition.over))
                                        : tr("suspicion ≤ %1").arg(briefText(transition.under.value_or(0))));
    case Condition::Strayed:
        return withTime(tr("strayed > %1").arg(briefText(transition.beyond.value_or(0))));
    case Condition::Blocked:
        return timed(tr("blocked"), tr("blocked %1 s"));
    case Condition::Always:
        break;
    }
    return timed(tr("at once"), tr("after %1 s"));
}

std::optional<std::size_t> GraphGeometry::stateAt(QPointF place) const
{
    // From the last, which is drawn on top.
    for (std::size_t i = states.size(); i-- > 0;) {
        if (states[i].rect.contains(place))
            return i;
    }
    return std::nullopt;
}

std::optional<std::size_t> GraphGeometry::portAt(QPointF place) const
{
    for (std::size_t i = states.size(); i-- > 0;) {
        if (QLineF(states[i].port(), place).length() <= portRadius + 3)
            return i;
    }
    return std::nullopt;
}

GraphPick GraphGeometry::pickAt(QPointF place) const
{
    if (const auto state = stateAt(place))
        return {state};
    for (const GraphArrow& arrow : arrows) {
        for (const TransitionLabel& label : arrow.labels) {
            if (label.rect.contains(place))
                return {arrow.from, label.transition};
        }
    }
    QPainterPathStroker stroker;
    stroker.setWidth(12);
    for (const GraphArrow& arrow : arrows) {
        if (arrow.path.controlPointRect().adjusted(-6, -6, 6, 6).contains(place) &&
            stroker.createStroke(arrow.path).contains(place))
            return {arrow.from, arrow.labels.front().transition};
    }
    return {};
}

bool GraphGeometry::isOnHead(const GraphPick& pick, QPointF place) const
{
    return pick.transition && std::ranges::any_of(arrows, [&](const GraphArrow& arrow) {
               return arrow.from == pick.state &&
                      QLineF(arrow.path.currentPosition(), place).length() <= 2 * portRadius &&
                      std::ranges::count(arrow.labels, *pick.transition, &TransitionLabel::transition) > 0;
           });
}

} // namespace patrol::ui
