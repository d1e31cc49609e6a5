#include "ui/playback/player_keys.h"

#include "ui/document/document.h"
#include "ui/playback/playback.h"

#include <QKeyEvent>
#include <QWidget>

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

bool isBound(int key)
{
    return std::ranges::any_of(bindings,
                               [key](const Binding& binding) { return key == binding.arrow || key == binding.letter; });
}

} // namespace

PlayerKeys::PlayerKeys(const Document& document, Playback& playback, QWidget& widget)
    : QObject(&widget), m_playback(playback)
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
    const bool isPress = event->type() == QEvent::KeyPress;
    if (!isPress && event->type() != QEvent::KeyRelease)
        return false;

    const auto& key = *static_cast<QKeyEvent*>(event);
    m_isCreeping = key.key() == Qt::Key_Shift ? isPress : key.modifiers().testFlag(Qt::ShiftModifier);
    if (!isBound(key.key()))
        return false;
    if (isPress) {
        m_held.insert(key.key());
        if (m_playback.isPlaying())
            m_tapped.insert(key.key());
    } else if (!key.isAutoRepeat()) {
        m_held.erase(key.key());
    }
    return m_ownsArrows;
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
