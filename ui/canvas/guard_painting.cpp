#include "ui/canvas/agent_painting.h"

#include "ui/document/conversions.h"

#include <QPainterPath>

#include <map>

namespace patrol::ui {

namespace {

using namespace Qt::StringLiterals;

// Beyond these counts of guards in view, detail costs more than it shows.
constexpr std::size_t mostNamed = 40;
constexpr std::size_t mostDetailed = 150;
constexpr std::size_t mostWithCones = 1500;

/// The guards whose `reachOf`, in units, comes into view.
template <typename Reach>
std::vector<GuardView> guardsInView(const Frame& frame, const World& world, const Reach& reachOf)
{
    const Rect exposed = frame.exposed();
    const std::vector<Guard>& written = world.stage().level().guards;
    std::vector<GuardView> guards;
    guards.reserve(world.guardCount());
    for (std::size_t i = 0; i < world.guardCount(); ++i) {
        const GuardView guard = world.guard(i);
        const bool isHidden = i < written.size() && written[i].hidden;
        if (!isHidden && exposed.grown(reachOf(guard)).contains(guard.position))
            guards.push_back(guard);
    }
    return guards;
}

/// Parses each state's colour once a frame, rather than once a guard.
class StateColours {
public:
    const QColor& of(const GuardView& guard)
    {
        const State& state = guard.behaviour->states[guard.state];
        const auto [entry, isNew] = m_colours.try_emplace(&state);
        if (isNew)
            entry->second = stateColour(state);
        return entry->second;
    }

private:
    std::map<const State*, QColor> m_colours;
};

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

bool neverWalks(const Behaviour& behaviour)
{
    return std::ranges::all_of(behaviour.states, [](const State& state) {
        return state.action == Action::Stand || state.action == Action::Sweep || state.action == Action::Watch;
    });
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

void drawBadge(const Frame& frame, QPointF centre, const QString& badge, const QColor& colour)
{
    QPainter& painter = frame.painter;
    const QFont plain = painter.font();
    QFont bold = plain;
    bold.setBold(true);
    painter.setFont(bold);
    QRectF plate(0, 0, std::max(15, painter.fontMetrics().horizontalAdvance(badge) + 7), 15);
    plate.moveCenter(centre);
    painter.setPen(QPen(colour, 1.5));
    painter.setBrush(frame.colours.floor);
    painter.drawRoundedRect(plate, 7.5, 7.5);
    painter.setPen(frame.colours.ink);
    painter.drawText(plate, Qt::AlignCenter, badge);
    painter.setFont(plain);
}

void paintCrowd(const Frame& frame, const std::vector<GuardView>& guards, SpriteCache& sprites)
{
    StateColours colours;
    const double pixelRatio = frame.painter.device()->devicePixelRatioF();
    const double leastRadius = guards.size() > mostWithCones ? 2 : 4;
    frame.painter.setRenderHint(QPainter::Antialiasing, false);
    for (const GuardView& guard : guards) {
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

void paintSenses(const Frame& frame, const World& world)
{
    const std::vector<GuardView> guards = guardsInView(frame, world, [](const GuardView& guard) {
        return std::max(guard.cone.range, guard.behaviour->hearing.range);
    });
    if (guards.size() > mostWithCones)
        return;

    QPainter& painter = frame.painter;
    const bool isDetailed = guards.size() <= mostDetailed;
    painter.setRenderHint(QPainter::Antialiasing, isDetailed);
    painter.setPen(Qt::NoPen);
    StateColours colours;
    for (const GuardView& guard : guards) {
        const QColor& colour = colours.of(guard);
        // Chords that stay within about half a pixel of the arc.
        const double degreesPerChord = std::clamp(115 / std::sqrt(guard.cone.range * frame.view.scale + 1), 1.0, 30.0);
        const std::vector<Vec2> region =
            visibleRegion(guard.cone, world.stage().terrain().sightWalls(), degreesPerChord);
        if (isDetailed)
            painter.setPen(QPen(withAlpha(colour, 120), 0));
        painter.setBrush(withAlpha(colour, guard.seesPlayer ? 80 : 38));
        painter.drawPolygon(frame.view.toScreen(region));

        if (const double hearing = guard.behaviour->hearing.range * frame.view.scale; isDetailed && hearing > 0) {
            painter.setPen(
                QPen(withAlpha(colour, guard.hearsPlayer ? 255 : 210), guard.hearsPlayer ? 2 : 0, Qt::DotLine));
            painter.setBrush(Qt::NoBrush);
            painter.drawEllipse(frame.view.toScreen(guard.position), hearing, hearing);
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
}

void paintGuards(const Frame& frame, const World& world, SpriteCache* sprites)
{
    const std::vector<GuardView> guards =
        guardsInView(frame, world, [](const GuardView& guard) { return guard.behaviour->radius; });
    if (sprites && guards.size() > mostDetailed) {
        paintCrowd(frame, guards, *sprites);
        return;
    }

    if (frame.overlays.names && guards.size() <= mostNamed) {
        NameLabels names(frame);
        for (const GuardView& guard : guards) {
            const QPointF below(0, bodyRadius(guard.behaviour->radius, frame.view) + 12);
            names.draw(frame.view.toScreen(guard.position) + below, toQString(guard.name), frame.colours.ink);
        }
    }
    StateColours colours;
    for (const GuardView& guard : guards) {
        const QPointF centre = frame.view.toScreen(guard.position);
        const double radius = bodyRadius(guard.behaviour->radius, frame.view);
        frame.painter.setPen(QPen(frame.colours.floor, 1.5));
        frame.painter.setBrush(colours.of(guard));
        drawGuardBody(frame.painter, centre, guard.cone.facing, radius, neverWalks(*guard.behaviour));
        if (const QString badge = stateBadge(*guard.behaviour, guard.state); !badge.isEmpty())
            drawBadge(frame, centre - QPointF(0, radius + 12), badge, colours.of(guard));
    }
}

} // namespace patrol::ui
