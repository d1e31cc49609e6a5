#include "ui/playback/player_keys.h"

#include "ui/document/document.h"
#include "ui/playback/key_positions.h"
#include "ui/playback/playback.h"

#include <QAction>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QWidget>

#include <algorithm>
#include <array>

namespace patrol::ui {

namespace {

struct Binding {
    Qt::Key arrow;
    Qt::Key letter;
    Vec2 direction;
};

constexpr std::array bindings{
    Binding{Qt::Key_Left, Qt::Key_A, {-1, 0}},
    Binding{Qt::Key_Right, Qt::Key_D, {1, 0}},
    Binding{Qt::Key_Up, Qt::Key_W, {0, -1}},
    Binding{Qt::Key_Down, Qt::Key_S, {0, 1}},
};

/// The arrow or the letter of the bindings that this key counts as.
std::optional<Qt::Key> movementKeyOf(const QKeyEvent& event)
{
    const auto arrow = std::ranges::find(bindings, event.key(), &Binding::arrow);
    if (arrow != bindings.end())
        return arrow->arrow;
    return wasdPositionOf(event, keyNumberingOf(QGuiApplication::platformName()));
}

} // namespace

PlayerKeys::PlayerKeys(const Document& document, Playback& playback, QWidget& widget, QList<QAction*> tools)
    : QObject(&widget), m_document(document), m_playback(playback), m_tools(std::move(tools))
{
    widget.installEventFilter(this);
    playback.setInputSource([this] { return takeInput(); });
    connect(&playback, &Playback::playingChanged, this, [this, &widget](bool playing) {
        m_tapped.clear();
        if (playing) {
            m_ownsArrows = true;
            widget.setFocus();
        }
    });
    const auto yieldArrows = [this] { m_ownsArrows = m_playback.isPlaying(); };
    connect(&document, &Document::selectionChanged, this, yieldArrows);
    connect(&document, &Document::levelChanged, this, yieldArrows);
    connect(&playback, &Playback::jumped, this, [this] { m_ownsArrows = m_playback.inRun(); });
}

bool PlayerKeys::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::FocusOut) {
        m_held.clear();
        m_isCreeping = false;
    }
    if (event->type() == QEvent::ShortcutOverride && overridesShortcut(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    const bool isPress = event->type() == QEvent::KeyPress;
    if (!isPress && event->type() != QEvent::KeyRelease)
        return false;

    const auto& key = *static_cast<QKeyEvent*>(event);
    if (isPress && key.key() == Qt::Key_Escape && m_playback.farSeekReached() && !m_document.inGesture()) {
        m_playback.abandonSeek();
        return true;
    }
    m_isCreeping = key.key() == Qt::Key_Shift ? isPress : key.modifiers().testFlag(Qt::ShiftModifier);
    const std::optional<Qt::Key> movement = movementKeyOf(key);
    if (!movement)
        return false;
    if (isPress) {
        m_held.insert(*movement);
        if (m_playback.isPlaying())
            m_tapped.insert(*movement);
    } else if (!key.isAutoRepeat()) {
        m_held.erase(*movement);
    }
    return m_ownsArrows;
}

// On other layouts these keys type shortcuts: Z on AZERTY, comma and O on Dvorak, R on Colemak. While the run is
// paused only the tools give way, so that one can still step back and try again.
bool PlayerKeys::overridesShortcut(const QKeyEvent& event) const
{
    const bool isCommand = event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    const std::optional<Qt::Key> movement = movementKeyOf(event);
    if (!m_ownsArrows || isCommand || !movement)
        return false;
    const auto isPicked = [&](const QAction* tool) { return tool->shortcuts().contains(QKeySequence(event.key())); };
    return m_playback.isPlaying() || m_held.contains(*movement) || std::ranges::any_of(m_tools, isPicked);
}

Vec2 PlayerKeys::takeInput()
{
    const auto isDown = [this](int key) { return m_held.contains(key) || m_tapped.contains(key); };
    Vec2 direction;
    for (const Binding& binding : bindings) {
        if (isDown(binding.arrow) || isDown(binding.letter))
            direction += binding.direction;
    }
    m_tapped.clear();
    return m_isCreeping ? normalised(direction) / 2 : direction;
}

} // namespace patrol::ui
