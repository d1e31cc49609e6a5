#include "ui/behaviour/graph/arrow_routing.h"

#include <algorithm>
#include <iterator>
#include <limits>
#include <set>
#include <span>
#include <utility>

namespace patrol::ui {

namespace {

/// Past this many states or arrows, the search for clear paths and places would make dragging slow.
constexpr std::size_t mostTidied = 80;
constexpr double labelGap = 2;

QRectF padded(const QRectF& rect, double margin)
{
    return rect.adjusted(-margin, -margin, margin, margin);
}

/// A quadratic curve.
struct Bow {
    QPointF from;
    QPointF control;
    QPointF to;

    /// The curve's polar form, which gives its points and the control points of its pieces.
    QPointF blossom(double s, double t) const
    {
        return from * (1 - s) * (1 - t) + control * (s * (1 - t) + t * (1 - s)) + to * s * t;
    }
    QPointF at(double t) const { return blossom(t, t); }

    /// Where it crosses the edge of a box that holds the point at `inside`.
    double exit(const QRectF& box, double inside, double outside) const
    {
        for (int i = 0; i < 14; ++i) {
            const double middle = (inside + outside) / 2;
            (box.contains(at(middle)) ? inside : outside) = middle;
        }
        return outside;
    }
};

/// `bend` is how far its middle lies to the left of the straight line.
Bow bowBetween(QPointF from, QPointF to, double bend)
{
    const QPointF along = (to - from) / std::max(1.0, QLineF(from, to).length());
    const QPointF left(along.y(), -along.x());
    const QPointF aside = left * std::clamp(bend / 2, -8.0, 8.0);
    return {from + aside, (from + to) / 2 + left * 2 * bend - aside, to + aside};
}

bool passesThroughAnother(const Bow& bow, const GraphArrow& arrow, const std::vector<StateBox>& states)
{
    constexpr int samples = 24;
    for (std::size_t i = 0; i < states.size(); ++i) {
        for (int sample = 1; sample < samples && i != arrow.from && i != arrow.to; ++sample) {
            if (padded(states[i].rect, 8).contains(bow.at(static_cast<double>(sample) / samples)))
                return true;
        }
    }
    return false;
}

QPainterPath pathBetween(const GraphArrow& arrow, const std::vector<StateBox>& states, bool hasOpposite)
{
    const QRectF& from = states[arrow.from].rect;
    const QRectF& to = states[arrow.to].rect;
    Bow bow = bowBetween(from.center(), to.center(), hasOpposite ? 26 : 0);
    if (states.size() <= mostTidied && passesThroughAnother(bow, arrow, states)) {
        for (const double bend : {55.0, -55.0, 85.0, -85.0, 125.0, -125.0}) {
            // Bent to the right, it keeps outside the opposite arrow, which is bent to its own left.
            const Bow wider = bowBetween(from.center(), to.center(), bend < 0 && hasOpposite ? bend - 35 : bend);
            if (!passesThroughAnother(wider, arrow, states)) {
                bow = wider;
                break;
            }
        }
    }
    const double start = bow.exit(from, 0, 0.5);
    const double end = bow.exit(padded(to, 2), 1, 0.5);
    QPainterPath path(bow.at(start));
    path.quadTo(bow.blossom(start, end), bow.at(end));
    return path;
}

QPainterPath loopOver(const QRectF& box)
{
    const QPointF top(box.center().x(), box.top());
    QPainterPath path(top + QPointF(-18, 0));
    path.cubicTo(top + QPointF(-48, -62), top + QPointF(48, -62), top + QPointF(18, -2));
    return path;
}

double overlapWith(const QRectF& rect, std::span<const QRectF> others)
{
    double area = 0;
    for (const QRectF& other : others) {
        const QRectF shared = rect & other;
        area += shared.width() * shared.height();
    }
    return area;
}

/// Points along an arrow, close enough together that no label fits between two.
QPolygonF traceOf(const QPainterPath& path)
{
    constexpr int samples = 32;
    QPolygonF trace;
    for (int i = 0; i <= samples; ++i)
        trace << path.pointAtPercent(static_cast<double>(i) / samples);
    return trace;
}

double arrowsUnder(const QRectF& rect, const std::vector<QPolygonF>& traces)
{
    return static_cast<double>(std::ranges::count_if(traces, [&](const QPolygonF& trace) {
        return std::ranges::any_of(trace, [&](QPointF point) { return rect.contains(point); });
    }));
}

QRectF stackOf(const GraphArrow& arrow, double share)
{
    QRectF stack(0, 0, 0, -labelGap);
    for (const TransitionLabel& label : arrow.labels)
        stack.setSize({std::max(stack.width(), label.rect.width()), stack.height() + label.rect.height() + labelGap});
    stack.moveCenter(arrow.path.pointAtPercent(share));
    return stack;
}

/// Moved off the arrow until it only just touches it. `side` is 1 or -1.
QRectF stackBeside(const GraphArrow& arrow, double share, double side)
{
    const QRectF stack = stackOf(arrow, share);
    const QLineF normal = QLineF::fromPolar(1, arrow.path.angleAtPercent(share) + 90 * side);
    const double reach = (std::abs(normal.dx()) * stack.width() + std::abs(normal.dy()) * stack.height()) / 2;
    return stack.translated(normal.p2() * reach);
}

bool hidesMostOf(const QRectF& rect, const QPolygonF& trace)
{
    return 2 * std::ranges::count_if(trace, [&](QPointF point) { return rect.contains(point); }) > trace.size();
}

/// On its arrow it is plainest whose it is, so it goes beside only one that it would hide, or to get clear.
QRectF clearestStack(const GraphArrow& arrow, const std::vector<QPolygonF>& traces, std::span<const QRectF> taken)
{
    const QPolygonF own = traceOf(arrow.path);
    QRectF best;
    double least = std::numeric_limits<double>::max();
    const auto consider = [&](const QRectF& stack, double handicap) {
        const double cost = handicap + overlapWith(padded(stack, 3), taken) + 40 * arrowsUnder(stack, traces) +
                            (hidesMostOf(padded(stack, 3), own) ? 400 : 0);
        if (cost < least) {
            least = cost;
            best = stack;
        }
    };
    for (const double share : {0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.18}) {
        consider(stackOf(arrow, share), 0);
        for (const double side : {1, -1})
            consider(stackBeside(arrow, share, side), 130);
    }
    return best;
}

void placeLabels(const std::vector<StateBox>& states, std::vector<GraphArrow>& arrows)
{
    std::vector<QRectF> taken;
    for (const StateBox& state : states)
        taken.push_back(padded(state.rect, 8));
    for (const GraphArrow& arrow : arrows) {
        const QPointF head = arrow.path.currentPosition();
        taken.push_back(padded(QRectF(head, head), 10));
    }
    std::vector<QPolygonF> traces;
    if (arrows.size() <= mostTidied)
        std::ranges::transform(arrows, std::back_inserter(traces), traceOf, &GraphArrow::path);
    for (GraphArrow& arrow : arrows) {
        const bool isTidied = !traces.empty() && arrow.from != arrow.to;
        const QRectF stack = isTidied ? clearestStack(arrow, traces, taken) : stackOf(arrow, 0.5);
        taken.push_back(stack);
        double top = stack.top();
        for (TransitionLabel& label : arrow.labels) {
            label.rect.moveTo(stack.center().x() - label.rect.width() / 2, top);
            top += label.rect.height() + labelGap;
        }
    }
}

} // namespace

void routeArrows(const std::vector<StateBox>& states, std::vector<GraphArrow>& arrows)
{
    std::set<std::pair<std::size_t, std::size_t>> joined;
    for (const GraphArrow& arrow : arrows)
        joined.emplace(arrow.from, arrow.to);
    for (GraphArrow& arrow : arrows) {
        arrow.path = arrow.from == arrow.to ? loopOver(states[arrow.from].rect)
                                            : pathBetween(arrow, states, joined.contains({arrow.to, arrow.from}));
    }
    placeLabels(states, arrows);
}

} // namespace patrol::ui
