#include "ui/canvas/picture_legend.h"

#include "ui/canvas/agents/agent_painting.h"
#include "ui/canvas/mission/mission_marks.h"
#include "ui/canvas/scenery/scenery_painting.h"
#include "ui/canvas/scenery/zone_painting.h"
#include "ui/document/conversions.h"

#include <QCoreApplication>

#include <algorithm>
#include <array>

namespace patrol::ui {

namespace {

constexpr std::size_t mostLegendColours = 12;
constexpr std::size_t mostNamesOfColour = 3;

std::vector<Vec2> swatchCorners(const QRectF& box)
{
    return {toVec2(box.topLeft()), toVec2(box.topRight()), toVec2(box.bottomRight()), toVec2(box.bottomLeft())};
}

class LegendMaker {
    Q_DECLARE_TR_FUNCTIONS(Legend)

public:
    explicit LegendMaker(const Level& level) : m_level(level) {}

    void addPlayer()
    {
        add(tr("Player"),
            [](const Frame& frame, const QRectF& box) { drawPlayerBody(frame, box.center(), {1, 0}, 6.5); });
    }

    void addStates(const StatesShown& states)
    {
        for (const StatesShown::Entry& entry : states.entries()) {
            QStringList names;
            for (const std::string& name : entry.names)
                names << toQString(name).simplified();
            const QColor colour = stateColour({.colour = entry.colour});
            add(tr("Guard: %1").arg(names.join(QStringLiteral(", "))), [colour](const Frame& frame, const QRectF& box) {
                const QPointF eye(box.left() + 3, box.center().y());
                frame.painter.setPen(QPen(colour, 1));
                frame.painter.setBrush(withAlpha(colour, 60));
                frame.painter.drawPolygon(QPolygonF{eye, box.topRight(), box.bottomRight()});
                frame.painter.setBrush(colour);
                frame.painter.drawEllipse(eye, 3, 3);
            });
        }
    }

    void addHearing(const QColor& colour)
    {
        add(tr("Hearing"), [colour](const Frame& frame, const QRectF& box) {
            frame.painter.setPen(QPen(colour, 1, Qt::DotLine));
            frame.painter.setBrush(Qt::NoBrush);
            frame.painter.drawEllipse(box.center(), 8, 8);
        });
    }

    void addPlaces()
    {
        if (m_level.goal && !m_level.goal->hidden) {
            add(tr("Goal"), [](const Frame& frame, const QRectF& box) {
                Level sample;
                sample.goal = Goal{.position = toVec2(box.center()), .radius = 10};
                paintGoal(frame, sample);
            });
        }
        addWall(Blocks::Movement, tr("Blocks movement"));
        addWall(Blocks::Sight, tr("Blocks sight"));
        addZone(ZoneKind::Dark, tr("Dark"));
        addZone(ZoneKind::Cover, tr("Cover"));
        addZone(ZoneKind::Noisy, tr("Noisy floor"));
        addZone(ZoneKind::Safe, tr("Safe zone"));
    }

    void addMission()
    {
        if (anyShown(m_level.lights, [](const Light&) { return true; }))
            add(tr("Light"), [](const Frame& frame, const QRectF& box) { drawLamp(frame, box.center(), true); });
        if (anyShown(m_level.doors, [](const Door& door) { return door.key.empty(); })) {
            add(tr("Door"), [](const Frame& frame, const QRectF& box) {
                frame.painter.fillRect(box.adjusted(0, 5, 0, -5), frame.colours.door);
            });
        }
        if (anyShown(m_level.doors, [](const Door& door) { return !door.key.empty(); })) {
            add(tr("Locked door"),
                [](const Frame& frame, const QRectF& box) { drawPadlock(frame, box.center(), frame.colours.vehicle); });
        }
        addItem(ItemRole::Key, tr("Key"));
        addItem(ItemRole::Loot, tr("Loot"));
        addItem(ItemRole::Switch, tr("Switch"));
        addItem(ItemRole::Lure, tr("Lure"));
    }

    std::vector<LegendEntry> take() { return std::move(m_entries); }

private:
    template <typename T, typename Test>
    static bool anyShown(const std::vector<T>& entities, const Test& test)
    {
        return std::ranges::any_of(entities, [&](const T& entity) { return !entity.hidden && test(entity); });
    }

    void add(const QString& text, std::function<void(const Frame&, const QRectF&)> drawSwatch)
    {
        m_entries.push_back({text, std::move(drawSwatch)});
    }

    void addWall(Blocks blocks, const QString& text)
    {
        if (!anyShown(m_level.walls, [&](const Wall& wall) { return wall.blocks == blocks; }))
            return;
        add(text, [blocks](const Frame& frame, const QRectF& box) {
            Level sample;
            sample.walls.push_back({.points = swatchCorners(box), .blocks = blocks});
            paintWalls(frame, sample);
        });
    }

    void addZone(ZoneKind kind, const QString& text)
    {
        if (!anyShown(m_level.zones, [&](const Zone& zone) { return zone.kind == kind; }))
            return;
        add(text, [kind](const Frame& frame, const QRectF& box) {
            if (kind == ZoneKind::Dark)
                frame.painter.fillRect(box, frame.colours.shade);
            // Round the origin, where a zone's pattern has a mark.
            const Viewport centred{-toVec2(box.center()), 1, frame.view.size};
            Level sample;
            sample.zones.push_back({.points = swatchCorners(box.translated(-box.center())), .kind = kind});
            paintZones({frame.painter, centred, frame.colours, {}}, sample);
        });
    }

    void addItem(ItemRole role, const QString& text)
    {
        if (!anyShown(m_level.items, [&](const Item& item) { return roleOf(item) == role; }))
            return;
        add(text, [role](const Frame& frame, const QRectF& box) {
            drawItemBadge(frame, box.center(), role, roleColour(frame.colours, role));
        });
    }

    const Level& m_level;
    std::vector<LegendEntry> m_entries;
};

} // namespace

bool StatesShown::add(const World& world)
{
    const std::size_t known = m_entries.size();
    const std::vector<Guard>& written = world.stage().level().guards;
    for (std::size_t index = 0; index < world.guardCount(); ++index) {
        if (index < written.size() && written[index].hidden)
            continue;
        const GuardView guard = world.guard(index);
        const State& state = guard.behaviour->states[guard.state];
        m_anyCanHear = m_anyCanHear || guard.sensor.hearingRange > 0;
        m_anyHeard = m_anyHeard || guard.hearsPlayer;
        const auto entry = std::ranges::find(m_entries, state.colour, &Entry::colour);
        if (entry == m_entries.end())
            m_entries.push_back({state.colour, {state.name}});
        else if (entry->names.size() < mostNamesOfColour && std::ranges::count(entry->names, state.name) == 0)
            entry->names.push_back(state.name);
        m_entries.resize(std::min(m_entries.size(), mostLegendColours));
    }
    return m_entries.size() > known;
}

std::vector<LegendEntry> legendOf(const World& world, const StatesShown& states, const Overlays& overlays)
{
    LegendMaker maker(world.stage().level());
    if (world.player())
        maker.addPlayer();
    maker.addStates(states);
    if (states.hasHearing(overlays))
        maker.addHearing(stateColour({.colour = states.entries().front().colour}));
    maker.addPlaces();
    maker.addMission();
    return maker.take();
}

} // namespace patrol::ui
