#pragma once

#include "ui/document/document.h"
#include "ui/timeline/lane.h"

namespace patrol::ui {

/// One drag in a guard's lane, which is one undo step. Destroying it before finish() takes it back.
class LaneDrag {
    Q_DECLARE_TR_FUNCTIONS(LaneDrag)

public:
    /// `itinerary` is the guard's when the drag begins.
    LaneDrag(Document& document, EntityId guard, const LaneGrip& grip, Itinerary itinerary);

    /// What a drag from this grip does, for the status bar.
    static QString hintFor(const LaneGrip& grip);

    /// `seconds` is the whole way from the press. What it changes goes in steps of `step` seconds.
    void update(double seconds, double step);
    void finish() { m_gesture.commit(); }
    /// The value that it has set.
    const QString& readout() const { return m_readout; }

private:
    static QString undoTextFor(const LaneGrip& grip);
    QString apply(Level& level, double seconds, double step) const;

    Gesture m_gesture;
    EntityId m_guard;
    LaneGrip m_grip;
    Itinerary m_itinerary;
    QString m_readout;
};

} // namespace patrol::ui
