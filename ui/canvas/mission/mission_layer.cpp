#include "ui/canvas/mission/mission_layer.h"

#include "core/model/lookup.h"
#include "ui/canvas/mission/mission_marks.h"
#include "ui/document/conversions.h"
#include "ui/playback/playback.h"

#include <algorithm>

namespace patrol::ui {

namespace {

constexpr double noiseRingSeconds = 1.2;

/// The name of the first item that this one still waits for, if any.
QString awaitedBy(const Item& item, const World& world)
{
    const std::vector<Item>& items = world.stage().level().items;
    for (const std::string& name : item.after) {
        const Item* earlier = findByName(items, name);
        if (!earlier || !world.item(static_cast<std::size_t>(earlier - items.data())).taken)
            return toQString(name).simplified();
    }
    return {};
}

} // namespace

MissionLayer::MissionLayer(LevelScene& scene, const Playback& playback)
    : CanvasLayer(scene, Depth::Notes), m_playback(playback)
{
    connect(&playback, &Playback::worldChanged, this, [this] { update(); });
    connect(&playback.forecast(), &Forecast::changed, this, [this] {
        if (!ringingNoises().empty())
            update();
    });
}

std::vector<MissionLayer::Reading> MissionLayer::readings() const
{
    const World& world = m_playback.world();
    const Level& level = world.stage().level();
    if (!level.player || !world.player() || (world.tick() == 0 && !m_playback.isPlaying()))
        return {};

    std::vector<Reading> toDo;
    std::vector<Reading> running;
    std::vector<Reading> held;
    for (std::size_t index = 0; index < level.items.size(); ++index) {
        const Item& item = level.items[index];
        const ItemView view = world.item(index);
        const QString name = toQString(item.name).simplified();
        if (view.ticksLeft > 0) {
            const double seconds = world.stage().toSeconds(view.ticksLeft);
            running.push_back(
                {tr("%1: %2 s").arg(name, QString::number(seconds, 'f', 1)), index, true, seconds / *item.offFor});
        } else if (item.required && !view.taken) {
            const QString first = awaitedBy(item, world);
            toDo.push_back(
                {first.isEmpty() ? tr("Take %1").arg(name) : tr("Take %1, after %2").arg(name, first), index});
        } else if (view.taken && (item.required || roleOf(item) == ItemRole::Key)) {
            held.push_back({name, index, true});
        }
    }
    if (toDo.empty() && level.goal && !level.items.empty() && world.outcome() == Outcome::Running)
        toDo.push_back({tr("Reach the goal")});

    std::vector<Reading> all = std::move(toDo);
    all.insert(all.end(), running.begin(), running.end());
    all.insert(all.end(), held.begin(), held.end());
    if (level.player->throws > 0)
        all.push_back({tr("Throws: %1").arg(world.throwsLeft())});
    return all;
}

std::vector<Event> MissionLayer::ringingNoises() const
{
    const World& world = m_playback.world();
    const std::vector<Event>& events = m_playback.forecast().events();
    const Tick oldest = world.tick() - world.stage().toTicks(noiseRingSeconds);
    std::vector<Event> noises;
    std::copy_if(std::ranges::upper_bound(events, oldest, {}, &Event::tick),
                 std::ranges::upper_bound(events, world.tick(), {}, &Event::tick), std::back_inserter(noises),
                 [](const Event& event) { return event.type == EventType::Noise; });
    return noises;
}

void MissionLayer::draw(const Frame& frame)
{
    for (const Event& noise : ringingNoises())
        drawNoise(frame, noise);
    drawReadings(frame);
}

// A noise reaches its whole range at once, so that ring stands still while a wave runs out to it.
void MissionLayer::drawNoise(const Frame& frame, const Event& noise) const
{
    const World& world = m_playback.world();
    const double age = std::min(world.stage().toSeconds(world.tick() - noise.tick) / noiseRingSeconds, 1.0);
    const auto faded = [&](double alpha) { return withAlpha(frame.colours.noise, qRound(alpha * (1 - age * age))); };
    const QPointF centre = frame.view.toScreen(noise.place);
    const double range = noise.range * frame.view.scale;
    QPainter& painter = frame.painter;
    painter.setPen(QPen(faded(255), 2));
    painter.setBrush(faded(30));
    painter.drawEllipse(centre, range, range);
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(centre, range * std::sqrt(age), range * std::sqrt(age));
    drawCross(painter, centre, 4, faded(255));
    if (!noise.item && !noise.byGame) {
        painter.setPen(QPen(faded(200), 1.5, Qt::DotLine));
        painter.drawLine(frame.view.toScreen(noise.playerPlace), centre);
    }
}

void MissionLayer::drawReadings(const Frame& frame) const
{
    constexpr double height = 23;
    constexpr double gap = 4;
    constexpr double widestText = 240;
    const Level& level = m_playback.world().stage().level();
    const std::vector<QColor> colours = itemColours(frame.colours, level);
    QPainter& painter = frame.painter;
    painter.setFont(scene()->font());

    QPointF corner(gap, gap);
    for (const Reading& reading : readings()) {
        const QString text = painter.fontMetrics().elidedText(reading.text, Qt::ElideMiddle, int(widestText));
        const double indent = reading.item ? height + 2 : 10;
        QRectF chip(corner, QSizeF(indent + painter.fontMetrics().horizontalAdvance(text) + 10, height));
        if (chip.right() > frame.view.size.width() && corner.x() > gap)
            chip.moveTopLeft({gap, chip.bottom() + gap});
        if (chip.bottom() > frame.view.size.height() / 3)
            break;
        corner = chip.topRight() + QPointF(gap, 0);
        if (frame.covered)
            *frame.covered += chip;

        const QColor accent = reading.isHeld ? colours[*reading.item] : withAlpha(frame.colours.faintInk, 150);
        painter.setPen(QPen(accent, 1));
        painter.setBrush(withAlpha(frame.colours.floor, 235));
        painter.drawRoundedRect(chip, height / 2, height / 2);
        if (reading.isHeld) {
            const double width = height + (chip.width() - height) * std::min(reading.shareLeft.value_or(1), 1.0);
            painter.setPen(Qt::NoPen);
            painter.setBrush(withAlpha(accent, 70));
            painter.drawRoundedRect(QRectF(chip.topLeft(), QSizeF(width, height)), height / 2, height / 2);
        }
        if (reading.item) {
            drawItemBadge(frame, chip.topLeft() + QPointF(height, height) / 2, roleOf(level.items[*reading.item]),
                          colours[*reading.item], reading.isHeld);
        }
        painter.setPen(frame.colours.ink);
        painter.drawText(chip.adjusted(indent, 0, 0, 0), Qt::AlignVCenter | Qt::TextSingleLine, text);
    }
}

} // namespace patrol::ui
