#include "ui/canvas/mission/mission_painting.h"

#include "core/model/lookup.h"
#include "core/perception/environment.h"
#include "ui/canvas/mission/mission_marks.h"
#include "ui/canvas/scenery/link_painting.h"
#include "ui/document/conversions.h"

namespace patrol::ui {

namespace {

Vec2 middleOf(const Door& door)
{
    const std::size_t count = door.points.size();
    return lerp(door.points[(count - 1) / 2], door.points[count / 2], 0.5);
}

class MissionPainter {
public:
    MissionPainter(const Frame& frame, const World& world, LabelLayout& labels)
        : m_frame(frame), m_painter(frame.painter), m_world(world), m_level(world.stage().level()), m_labels(labels),
          m_exposed(frame.exposed()), m_itemColours(itemColours(frame.colours, m_level))
    {
    }

    void paintLinks() const
    {
        const std::vector<MissionLink> links = missionLinks(m_level);
        if (links.empty())
            return;
        const std::map<EntityId, Vec2> anchors = linkAnchors(m_world);
        for (const MissionLink& link : links) {
            const std::size_t item = indexOf(*findById(m_level.items, link.item));
            if (!anchors.contains(link.item) || !anchors.contains(link.target) || isSpent(item))
                continue;
            const bool isOrder = link.kind == MissionLink::Kind::Precedes;
            paintLink(anchors.at(link.item), anchors.at(link.target),
                      isOrder ? m_frame.colours.faintInk : m_itemColours[item], isOrder ? Qt::DotLine : Qt::DashLine);
        }
    }

    void paintDoor(std::size_t index) const
    {
        const Door& door = m_level.doors[index];
        if (door.hidden || !Rect::around(door.points).intersects(m_exposed))
            return;
        const Item* key = findByName(m_level.items, door.key);
        const QColor unmatched = door.key.empty() ? m_frame.colours.door : m_frame.colours.faintInk;
        const QColor colour = key ? m_itemColours[indexOf(*key)] : unmatched;
        const QPolygonF line = m_frame.view.toScreen(door.points);
        const QPointF middle = m_frame.view.toScreen(middleOf(door));
        m_painter.setBrush(Qt::NoBrush);

        if (m_world.fixtures().doorOpen[index]) {
            // The two leaves have slid back to the jambs.
            m_painter.setPen(QPen(withAlpha(colour, 150), 1, Qt::DotLine));
            m_painter.drawPolyline(line);
            m_painter.setPen(QPen(colour, 6, Qt::SolidLine, Qt::FlatCap));
            for (const QLineF& leaf : {QLineF(line.first(), line[1]), QLineF(line.last(), line[line.size() - 2])})
                m_painter.drawLine(leaf.p1(), leaf.pointAt(0.12));
        } else {
            QPen pen(colour, 6, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
            if (door.blocks != Blocks::Both)
                pen.setDashPattern(door.blocks == Blocks::Movement ? QList<qreal>{1, 0.4} : QList<qreal>{0.3, 0.4});
            m_painter.setPen(pen);
            m_painter.drawPolyline(line);
            m_painter.setPen(QPen(withAlpha(m_frame.colours.floor, 170), 1.5, Qt::SolidLine, Qt::FlatCap));
            m_painter.drawPolyline(line);
            if (!door.key.empty() && !(key && m_world.item(indexOf(*key)).taken))
                drawPadlock(m_frame, middle, colour);
        }
        m_labels.keepClear(middle, badgeRadius);
    }

    void paintLamp(std::size_t index) const
    {
        const Light& light = m_level.lights[index];
        if (light.hidden || !m_exposed.contains(light.position))
            return;
        const QPointF centre = m_frame.view.toScreen(light.position);
        drawLamp(m_frame, centre, m_world.fixtures().lightOn[index]);
        m_labels.keepClear(centre, badgeRadius);
    }

    void paintItem(std::size_t index) const
    {
        const Item& item = m_level.items[index];
        if (item.hidden)
            return;
        const QColor& colour = m_itemColours[index];
        if (item.noise && !isSpent(index) && m_frame.overlays.fineLines)
            paintEarshot(item, colour);
        if (!m_exposed.grown(item.radius).contains(item.position))
            return;

        const QPointF centre = m_frame.view.toScreen(item.position);
        if (const double reach = item.radius * m_frame.view.scale; reach > badgeRadius + 2 && !isSpent(index)) {
            m_painter.setPen(Qt::NoPen);
            m_painter.setBrush(withAlpha(colour, 45));
            m_painter.drawEllipse(centre, reach, reach);
        }
        const ItemView view = m_world.item(index);
        drawItemBadge(m_frame, centre, roleOf(item), isSpent(index) ? withAlpha(colour, 90) : colour, view.available);
        if (view.ticksLeft > 0)
            paintTimer(centre, m_world.stage().toSeconds(view.ticksLeft) / *item.offFor, colour);

        m_labels.keepClear(centre, badgeRadius);
        if (m_frame.overlays.names && !isSpent(index))
            m_labels.add({centre, {0, 1}, badgeRadius + 4, toQString(item.name), m_frame.colours.ink});
    }

private:
    std::size_t indexOf(const Item& item) const { return static_cast<std::size_t>(&item - m_level.items.data()); }

    /// Taken for good.
    bool isSpent(std::size_t item) const { return m_world.item(item).taken && !m_level.items[item].offFor; }

    void paintLink(Vec2 from, Vec2 to, const QColor& colour, Qt::PenStyle style) const
    {
        const QPainterPath curve = missionLinkCurve(m_frame.view.toScreen(from), m_frame.view.toScreen(to));
        if (curve.isEmpty() || !Rect::spanning(from, to).intersects(m_exposed))
            return;
        m_painter.setPen(QPen(withAlpha(colour, 190), 1.3, style));
        m_painter.setBrush(Qt::NoBrush);
        m_painter.drawPath(curve);
        const QPointF tip = curve.currentPosition();
        drawArrowHead(m_painter, tip, normalised(toVec2(tip - curve.pointAtPercent(0.95))), 8, colour);
    }

    void paintEarshot(const Item& item, const QColor& colour) const
    {
        const Vec2 source = item.noise->at.value_or(item.position);
        paintLink(item.position, source, colour, Qt::DashLine);
        if (!m_exposed.grown(item.noise->range).contains(source))
            return;
        const QPointF centre = m_frame.view.toScreen(source);
        const double range = item.noise->range * m_frame.view.scale;
        m_painter.setBrush(Qt::NoBrush);
        m_painter.setPen(QPen(colour, 1.3));
        for (const double ring : {2.0, 6.0})
            m_painter.drawEllipse(centre, ring, ring);
        if (m_frame.overlays.senses) {
            m_painter.setPen(QPen(withAlpha(colour, 150), 0, Qt::DashLine));
            m_painter.drawEllipse(centre, range, range);
        }
    }

    void paintTimer(QPointF centre, double shareLeft, const QColor& colour) const
    {
        constexpr double radius = badgeRadius + 3.5;
        m_painter.setPen(QPen(colour, 3, Qt::SolidLine, Qt::FlatCap));
        // QPainter counts sixteenths of a degree, anticlockwise.
        m_painter.drawArc(QRectF(-radius, -radius, 2 * radius, 2 * radius).translated(centre), 90 * 16,
                          qRound(360 * 16 * std::min(shareLeft, 1.0)));
    }

    const Frame& m_frame;
    QPainter& m_painter;
    const World& m_world;
    const Level& m_level;
    LabelLayout& m_labels;
    Rect m_exposed;
    std::vector<QColor> m_itemColours;
};

} // namespace

void paintMission(const Frame& frame, const World& world, LabelLayout& labels)
{
    const Level& level = world.stage().level();
    const MissionPainter painter(frame, world, labels);
    if (frame.overlays.fineLines)
        painter.paintLinks();
    for (std::size_t door = 0; door < level.doors.size(); ++door)
        painter.paintDoor(door);
    for (std::size_t light = 0; light < level.lights.size(); ++light)
        painter.paintLamp(light);
    for (std::size_t item = 0; item < level.items.size(); ++item)
        painter.paintItem(item);
}

std::map<EntityId, Vec2> linkAnchors(const World& world)
{
    const Level& level = world.stage().level();
    std::map<EntityId, Vec2> anchors;
    const auto add = [&](const Entity& entity, Vec2 place) {
        if (!entity.hidden)
            anchors[entity.id] = place;
    };
    for (const Item& item : level.items)
        add(item, item.position);
    for (const Light& light : level.lights)
        add(light, light.position);
    for (const Door& door : level.doors)
        add(door, middleOf(door));
    for (std::size_t guard = 0; guard < level.guards.size(); ++guard)
        add(level.guards[guard], world.guard(guard).position);
    return anchors;
}

QPainterPath missionLinkCurve(QPointF from, QPointF to)
{
    constexpr double margin = badgeRadius + 2;
    const Vec2 chord = toVec2(to - from);
    if (length(chord) <= 2 * margin + 4)
        return {};
    const QPointF inset = toPoint(normalised(chord) * margin);
    return branchCurve(from + inset, to - inset);
}

} // namespace patrol::ui
