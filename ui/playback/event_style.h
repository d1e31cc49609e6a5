#pragma once

#include "core/simulation/world.h"
#include "ui/style/theme.h"

#include <QCoreApplication>
#include <QPolygonF>
#include <QString>

// How events look and read, wherever they are shown.
namespace patrol::ui {

QColor eventColour(const Colours& colours, EventType type);
/// A different outline for each type, about 10 pixels across, round the origin.
QPolygonF eventMark(EventType type);

/// Whether the line from the guard to the player helps to explain it.
bool turnsOnPlayer(const Event& event);

/// Minutes, seconds and hundredths: "1:07.25".
QString clockText(double seconds);

class EventText {
    Q_DECLARE_TR_FUNCTIONS(EventText)

public:
    /// `world` names the guards, so it must be from the same run. It may be at any tick.
    EventText(const Event& event, const World& world);

    QString guardName() const;
    /// A few words: who did what.
    QString headline() const { return m_headline; }
    /// The distance, and the angle from the guard's heading.
    QString measurements() const;
    /// Sentences to follow the headline: when and why, and where the player was.
    QString explanation() const;

private:
    QString bearing() const;

    Event m_event;
    QString m_headline;
    std::optional<GuardView> m_guard;
    const Stage& m_stage;
    bool m_isBehindDoor = false; ///< Known only from a world at the event's own tick.
};

} // namespace patrol::ui
