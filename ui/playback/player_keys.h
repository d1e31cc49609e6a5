#pragma once

#include "core/geometry/vec2.h"

#include <QObject>

#include <set>

class QAction;
class QKeyEvent;

namespace patrol::ui {

class Document;
class Playback;

/// Turns the arrow keys and WASD, pressed in one widget, into the player's input. WASD goes by the keys'
/// positions, so it is ZQSD on an AZERTY keyboard. Esc stops a far seek.
class PlayerKeys : public QObject {
    Q_OBJECT

public:
    /// A movement key never picks one of the `tools` during a run.
    PlayerKeys(const Document& document, Playback& playback, QWidget& widget, QList<QAction*> tools);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool overridesShortcut(const QKeyEvent& event) const;
    Vec2 takeInput();

    const Document& m_document;
    Playback& m_playback;
    QList<QAction*> m_tools;
    std::set<int> m_held;
    /// Pressed since the last tick, so that a tap between two ticks still counts.
    std::set<int> m_tapped;
    bool m_isCreeping = false;
    /// It outlasts the play, or a key still held at a catch would nudge the selection.
    bool m_ownsArrows = false;
};

} // namespace patrol::ui
