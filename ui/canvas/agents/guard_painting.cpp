#include "ui/canvas/agents/agent_painting.h"

#include "core/model/new_guards.h"
#include "ui/canvas/agents/guards_in_view.h"
#include "ui/document/conversions.h"

#include <QCoreApplication>
#include <QPainterPath>

#include <map>

namespace patrol::ui {

namespace {

using namespace Qt::StringLiterals;

/// A drop that points the way it faces, or a box with a lens for one that never walks.
void drawGuardBody(QPainter& painter, QPointF centre, Vec2 facing, double radius, bool isFixed)
{
    static const QPainterPath walker = [] {
        QPainterPath path({1.65, 0});
        path.arcTo(QRectF(-1, -1, 2, 2), 52, 256);
        path.closeSubpath();
        return path;
    }();
    static const QPainterPath fixed = [] {
        QPainterPath path;
        path.addPolygon(QPolygonF{
            {-1, -0.75}, {0.6, -0.75}, {0.6, -0.3}, {1.4, -0.7}, {1.4, 0.7}, {0.6, 0.3}, {0.6, 0.75}, {-1, 0.75}});
        path.closeSubpath();
        return path;
    }();
    const Vec2 axis = facing * radius;
    painter.drawPath(QTransform(axis.x, axis.y, -axis.y, axis.x, centre.x(), centre.y()).map(isFixed ? fixed : walker));
}

QString signOf(const State& state)
{
    switch (state.action) {
    case Action::Patrol:
        return state.transitions.empty() ? u"✓"_s : u"→"_s;
    case Action::Stand:
        return u"–"_s;
    case Action::Sweep:
        return u"↔"_s;
    case Action::Watch:
        return state.alarm > 0 ? u"!!"_s : u"?"_s;
    case Action::Seek:
    case Action::Pursue:
        return u"!"_s;
    case Action::Investigate:
        return u"?!"_s;
    case Action::Search:
        return u"…"_s;
    case Action::Flee:
        return u"«"_s;
    }
    return {};
}

/// Its state's sign, unless it is asleep or off.
QString badgeOf(const GuardView& guard)
{
    const State& state = guard.behaviour->states[guard.state];
    const bool isDormant = guard.cone.range <= 0 && state.action != Action::Patrol && state.sight.range == 0;
    if (guard.switchedOff || (isDormant && guard.behaviour->catchDistance <= 0))
        return QCoreApplication::translate("Canvas", "off");
    if (isDormant && state.action == Action::Stand)
        return u"zZ"_s;
    return stateBadge(*guard.behaviour, guard.state);
}

/// Returns the space that it takes, above `foot`.
QRectF drawBadge(const Frame& frame, QPointF foot, const QString& badge, const QColor& colour)
{
    QPainter& painter = frame.painter;
    const QFont plain = painter.font();
    QFont bold = plain;
    bold.setBold(true);
    painter.setFont(bold);
    QRectF plate(0, 0, std::max(15, painter.fontMetrics().horizontalAdvance(badge) + 7), 15);
    plate.moveCenter(foot - QPointF(0, plate.height() / 2));
    painter.setPen(QPen(frame.colours.floor, 1));
    painter.setBrush(colour);
    painter.drawRoundedRect(plate, 7.5, 7.5);
    painter.setPen(inkOn(colour));
    painter.drawText(plate, Qt::AlignCenter, badge);
    painter.setFont(plain);
    return plate;
}

/// Returns the space that it takes, above `foot`.
QRectF drawMeter(const Frame& frame, QPointF foot, double suspicion)
{
    const QRectF bar(foot.x() - 13, foot.y() - 7, 26, 7);
    frame.painter.setPen(QPen(frame.colours.ink, 1));
    frame.painter.setBrush(frame.colours.floor);
    frame.painter.drawRoundedRect(bar, 2, 2);
    QRectF filled = bar.adjusted(1, 1, -1, -1);
    filled.setWidth(filled.width() * suspicion);
    frame.painter.fillRect(filled, suspicion < 1 ? frame.colours.caution : frame.colours.danger);
    return bar;
}

/// The colours of the routes that these guards walk, by name.
std::map<std::string_view, QColor> routeColoursOf(const Frame& frame, const Level& level,
                                                  const std::vector<ShownGuard>& guards)
{
    std::map<std::string_view, QColor> colours;
    for (const ShownGuard& guard : guards) {
        if (guard.written && !guard.written->route.empty())
            colours.try_emplace(guard.written->route);
    }
    for (std::size_t i = 0; i < level.routes.size() && !colours.empty(); ++i) {
        if (const auto wanted = colours.find(level.routes[i].name); wanted != colours.end())
            wanted->second = frame.colours.ofRoute(i);
    }
    return colours;
}

/// The body has its route's colour, and what is round it and over it has its state's.
void paintGuard(const Frame& frame, const GuardView& guard, const QColor& ownColour, const QColor& colourOfState,
                LabelLayout& labels)
{
    QPainter& painter = frame.painter;
    const QPointF centre = frame.view.toScreen(guard.position);
    const double radius = bodyRadius(guard.behaviour->radius, frame.view);
    const QColor alert = guard.switchedOff ? frame.colours.faintInk : colourOfState;
    if (guard.state != 0 && !guard.switchedOff) {
        painter.setPen(QPen(alert, 2.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(centre, radius + 3.5, radius + 3.5);
    }
    painter.setPen(QPen(guard.switchedOff ? ownColour : frame.colours.floor, 1.5));
    painter.setBrush(guard.switchedOff ? frame.colours.floor : ownColour);
    drawGuardBody(painter, centre, guard.cone.facing, radius, neverWalks(*guard.behaviour));
    labels.keepClear(centre, radius + 3);

    QPointF foot = centre - QPointF(0, radius + 6);
    if (guard.suspicion > 0) {
        const QRectF meter = drawMeter(frame, foot, guard.suspicion);
        labels.keepClear(meter);
        foot.setY(meter.top() - 2);
    }
    if (const QString badge = badgeOf(guard); !badge.isEmpty())
        labels.keepClear(drawBadge(frame, foot, badge, alert));
}

/// There is no room for badges, so the bodies show the states.
void paintCrowd(const Frame& frame, const std::vector<ShownGuard>& guards, SpriteCache& sprites)
{
    StateColours colours;
    const double pixelRatio = frame.painter.device()->devicePixelRatioF();
    const double leastRadius = guards.size() > mostWithCones ? 2 : 4;
    frame.painter.setRenderHint(QPainter::Antialiasing, false);
    for (const auto& [guard, written] : guards) {
        const auto radius = static_cast<int>(std::clamp(guard.behaviour->radius * frame.view.scale, leastRadius, 40.0));
        const QPixmap& sprite = sprites.guard(colours.of(guard), guard.cone.facing, radius, pixelRatio);
        frame.painter.drawPixmap(frame.view.toScreen(guard.position).toPoint() - QPoint(2 * radius, 2 * radius),
                                 sprite);
    }
    frame.painter.setRenderHint(QPainter::Antialiasing);
}

} // namespace

const QPixmap& SpriteCache::guard(const QColor& colour, Vec2 facing, int radius, double pixelRatio)
{
    // Facings are told apart on a small grid, which needs no trigonometry.
    constexpr double steps = 4;
    const auto column = static_cast<quint64>(qRound(facing.x * steps + steps));
    const auto row = static_cast<quint64>(qRound(facing.y * steps + steps));
    const quint64 key = quint64{colour.rgb()} << 32U | static_cast<quint64>(radius) << 16U | column << 8U | row;
    QPixmap& sprite = m_sprites[key];
    if (sprite.isNull() || sprite.devicePixelRatio() != pixelRatio) {
        sprite = QPixmap(QSize(4 * radius, 4 * radius) * pixelRatio);
        sprite.setDevicePixelRatio(pixelRatio);
        sprite.fill(Qt::transparent);
        QPainter painter(&sprite);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        drawGuardBody(painter, QPointF(2 * radius, 2 * radius), facing, radius, false);
    }
    return sprite;
}

QColor stateColour(const State& state)
{
    return QColor::fromString(QUtf8StringView(state.colour));
}

QString stateBadge(const Behaviour& behaviour, std::size_t state)
{
    if (state == 0)
        return {};
    const QString sign = signOf(behaviour.states[state]);
    const auto earlier = std::span(behaviour.states).subspan(1, state - 1);
    const auto twins = std::ranges::count(earlier, sign, signOf);
    return twins == 0 ? sign : sign + QString::number(twins + 1);
}

void paintGuards(const Frame& frame, const World& world, LabelLayout& labels, SpriteCache* sprites)
{
    const std::vector<ShownGuard> guards =
        guardsInView(frame, world, [](const GuardView& guard) { return guard.behaviour->radius; });
    if (sprites && guards.size() > mostDetailed) {
        paintCrowd(frame, guards, *sprites);
        return;
    }

    const std::map<std::string_view, QColor> routeColours = routeColoursOf(frame, world.stage().level(), guards);
    StateColours stateColours;
    for (const auto& [guard, written] : guards) {
        const auto route = written ? routeColours.find(written->route) : routeColours.end();
        paintGuard(frame, guard, route == routeColours.end() ? frame.colours.route : route->second,
                   stateColours.of(guard), labels);
        if (frame.overlays.names && guards.size() <= mostNamed) {
            labels.add({frame.view.toScreen(guard.position),
                        {0, 1},
                        bodyRadius(guard.behaviour->radius, frame.view) + 5,
                        toQString(guard.name),
                        frame.colours.ink});
        }
    }
}

} // namespace patrol::ui
