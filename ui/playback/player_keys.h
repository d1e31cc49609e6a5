#pragma once

#include "core/geometry/vec2.h"

#include <QObject>

#include <set>

namespace patrol::ui {

class Document;
class Playback;

/// Turns the arrow keys and WASD, pressed in one widget, into the player's input.
class PlayerKeys : public QObject {
    Q_OBJECT

public:
    PlayerKeys(const Document& document, Playback& playback, QWidget& widget);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Vec2 takeInput();

    const Playback& m_playback;
    std::set<int> m_held;
    /// Pressed since the last tick, so that a tap between two ticks still counts.
    std::set<int> m_tapped;
    bool m_isCreeping = false;
    /// It outlasts the play, or a key still held at a catch would nudge the selection.
    bool m_ownsArrows = false;
};

} // namespace patrol::ui
