#include "ui/playback/event_style.h"

#include "core/geometry/angle.h"
#include "core/perception/environment.h"
#include "core/report/event_text.h"
#include "ui/document/conversions.h"
#include "ui/style/numbers.h"

namespace patrol::ui {

using namespace Qt::StringLiterals;

QColor eventColour(const Colours& colours, EventType type)
{
    switch (type) {
    case EventType::Discover:
        return colours.caution;
    case EventType::Noise:
        return colours.noise;
    case EventType::Catch:
        return colours.danger;
    case EventType::Alarm:
        return colours.curtain;
    case EventType::Drop:
    case EventType::Escape:
    case EventType::Take:
        return colours.good;
    case EventType::Open:
    case EventType::Close:
        return colours.door;
    case EventType::StateChange:
        break;
    }
    return colours.faintInk;
}

QPolygonF eventMark(EventType type)
{
    switch (type) {
    case EventType::Discover:
        return QList<QPointF>{{0, -5}, {5, 4}, {-5, 4}};
    case EventType::Drop:
        return QList<QPointF>{{0, 5}, {5, -4}, {-5, -4}};
    case EventType::Catch:
        return QList<QPointF>{{-5, -5}, {5, -5}, {5, 5}, {-5, 5}};
    case EventType::Alarm:
        return QList<QPointF>{{0, -5}, {5, 0}, {0, 5}, {-5, 0}};
    case EventType::Escape:
        return QList<QPointF>{{-4, -6}, {6, -2}, {-2, 1}, {-2, 6}, {-4, 6}};
    case EventType::Take:
        return QList<QPointF>{{0, -6}, {2, -2}, {6, 0}, {2, 2}, {0, 6}, {-2, 2}, {-6, 0}, {-2, -2}};
    case EventType::Noise:
        return QList<QPointF>{{-5, -2}, {-1, -2}, {4, -5}, {4, 5}, {-1, 2}, {-5, 2}};
    case EventType::Open:
        return QList<QPointF>{{-3, -3}, {3, -5}, {3, 5}, {-3, 3}};
    case EventType::Close:
        return QList<QPointF>{{-2, -5}, {2, -5}, {2, 5}, {-2, 5}};
    case EventType::StateChange:
        break;
    }
    return QList<QPointF>{{-2, -2}, {2, -2}, {2, 2}, {-2, 2}};
}

bool turnsOnPlayer(const Event& event)
{
    using enum EventCause;
    return event.guard && (event.cause == None || event.cause == Sight || event.cause == Footsteps ||
                           event.cause == Unseen || event.cause == Suspicion);
}

QString clockText(double seconds)
{
    const long long hundredths = std::llround(seconds * 100);
    return u"%1:%2.%3"_s.arg(hundredths / 6000)
        .arg(hundredths / 100 % 60, 2, 10, QChar(u'0'))
        .arg(hundredths % 100, 2, 10, QChar(u'0'));
}

EventText::EventText(const Event& event, const World& world)
    : m_event(event), m_headline(toQString(headlineOf(event, world))), m_stage(world.stage())
{
    m_isBehindDoor =
        world.tick() == event.tick && m_stage.environment().doors().separates(event.place, event.playerPlace,
                                                                              Blocks::Sight, world.fixtures().doorOpen);
    if (event.guard && *event.guard < world.guardCount())
        m_guard = world.guard(*event.guard);
}

QString EventText::guardName() const
{
    return m_guard ? toQString(m_guard->name) : tr("An added guard");
}

QString EventText::measurements() const
{
    return tr("%1 away, %2").arg(shortNumber(distance(m_event.place, m_event.playerPlace)), bearing());
}

QString EventText::explanation() const
{
    const QString when = clockText(m_stage.toSeconds(m_event.tick));
    QString opening = tr("At %1, tick %2.").arg(when, QString::number(m_event.tick));
    if (m_event.cause == EventCause::Noise) {
        return opening + u' ' +
               tr("It hears a noise at %1, %2 away.")
                   .arg(placeText(m_event.noisePlace), shortNumber(distance(m_event.place, m_event.noisePlace)));
    }
    if (m_event.cause != EventCause::None)
        opening += u' ' + tr("Cause: %1.").arg(toQString(reasonFor(m_event)));
    if (!turnsOnPlayer(m_event) || !m_stage.level().player)
        return opening;

    const bool isBlocked = m_stage.terrain().sightWalls().separates(m_event.place, m_event.playerPlace);
    const QString unwalled = m_isBehindDoor ? tr("A shut door cuts the sight line from %1 to %2.")
                                            : tr("The sight line from %1 to %2 is clear.");
    const QString line = isBlocked ? tr("A wall cuts the sight line from %1 to %2.") : unwalled;
    QStringList sentences{opening, tr("The player is %1.").arg(measurements()),
                          line.arg(placeText(m_event.place), placeText(m_event.playerPlace))};
    if (m_guard && m_event.type == EventType::Catch) {
        sentences << tr("It catches within %1.").arg(shortNumber(m_guard->behaviour->catchDistance));
    } else if (m_guard) {
        const Sight& sight = m_guard->behaviour->sight;
        sentences << tr("It sees %1 far, and %2° to either side.")
                         .arg(shortNumber(sight.range), shortNumber(sight.angle / 2));
    }
    return sentences.join(u' ');
}

QString EventText::bearing() const
{
    const double off = std::round(wrappedAngle(angleOf(m_event.playerPlace - m_event.place) - angleOf(m_event.facing)));
    if (off == 0)
        return tr("straight ahead");
    return (off > 0 ? tr("%1° to the right") : tr("%1° to the left")).arg(shortNumber(std::abs(off)));
}

} // namespace patrol::ui
