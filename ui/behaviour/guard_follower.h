#pragma once

#include "core/model/level.h"

#include <QObject>

#include <optional>

class QWidget;

namespace patrol::ui {

class BehaviourFocus;
class Playback;

/// Turns the behaviour editor to the selected guard's behaviour, and tells which state that guard is in.
class GuardFollower : public QObject {
    Q_OBJECT

public:
    struct Sighting {
        QString guard;
        std::size_t state = 0;

        bool operator==(const Sighting&) const = default;
    };

    GuardFollower(BehaviourFocus& focus, Playback& playback, QWidget* editor);

    /// Of the selected guard, or else of the first with the behaviour in view. Nothing before a run has begun.
    std::optional<Sighting> sighting() const;

private:
    const Guard* selectedGuard() const;
    bool awaitsGuards() const;
    void follow();

    BehaviourFocus& m_focus;
    Playback& m_playback;
    const QWidget* m_editor;
    EntityId m_guard = noEntity;
    std::string m_behaviour;
};

} // namespace patrol::ui
