#include "ui/behaviour/guard_follower.h"

#include "core/editing/behaviour_edits.h"
#include "ui/behaviour/behaviour_focus.h"
#include "ui/document/conversions.h"
#include "ui/playback/playback.h"

#include <QWidget>

#include <algorithm>

namespace patrol::ui {

GuardFollower::GuardFollower(BehaviourFocus& focus, Playback& playback, QWidget* editor)
    : QObject(editor), m_focus(focus), m_playback(playback), m_editor(editor)
{
    const Document& document = focus.document();
    connect(&document, &Document::selectionChanged, this, &GuardFollower::follow);
    connect(&document, &Document::gestureEnded, this, &GuardFollower::follow);
    connect(&document, &Document::levelChanged, this, &GuardFollower::follow);
    follow();
}

// A selected route stands for its first guard.
const Guard* GuardFollower::selectedGuard() const
{
    const Level& level = m_focus.document().level();
    const auto isSelected = [this](const Entity& entity) { return m_focus.document().selection().contains(entity.id); };
    auto guard = std::ranges::find_if(level.guards, isSelected);
    if (guard == level.guards.end()) {
        if (const auto route = std::ranges::find_if(level.routes, isSelected); route != level.routes.end())
            guard = std::ranges::find(level.guards, route->name, &Guard::route);
    }
    return guard == level.guards.end() ? nullptr : &*guard;
}

// Whoever selects a guard while looking at a behaviour that has none is about to assign it.
bool GuardFollower::awaitsGuards() const
{
    return m_editor->isVisible() && !m_focus.isBuiltIn() &&
           std::ranges::count(m_focus.document().level().guards, m_focus.behaviour().name, &Guard::behaviour) == 0;
}

void GuardFollower::follow()
{
    const Document& document = m_focus.document();
    if (document.inGesture())
        return;
    const Guard* guard = selectedGuard();
    const EntityId id = guard ? guard->id : noEntity;
    std::string behaviour = guard ? guard->behaviour : std::string();
    for (const Behaviour& own : document.level().behaviours) {
        if (!guard && document.selection().contains(own.id))
            behaviour = own.name;
    }
    // Only news is followed, so that another behaviour can be looked at while a guard stays selected.
    if (id == m_guard && behaviour == m_behaviour)
        return;
    const bool isAnotherGuard = guard && id != m_guard;
    m_guard = id;
    m_behaviour = behaviour;
    if (!isAnotherGuard || !awaitsGuards())
        m_focus.show(behaviour);
}

std::optional<GuardFollower::Sighting> GuardFollower::sighting() const
{
    const World& world = m_playback.world();
    if (world.tick() == 0 && !m_playback.isPlaying())
        return std::nullopt;

    const Behaviour& shown = m_focus.behaviour();
    const EntityId wanted = m_behaviour == shown.name ? m_guard : noEntity;
    for (std::size_t i = 0; i < world.guardCount(); ++i) {
        const GuardView guard = world.guard(i);
        if (guard.behaviour->name != shown.name || (wanted != noEntity && guard.id != wanted))
            continue;
        // By name, since the world may still be that of the level before the last edit.
        const auto state = indexOfState(shown, guard.behaviour->states[guard.state].name);
        return state ? std::optional(Sighting{toQString(guard.name), *state}) : std::nullopt;
    }
    return std::nullopt;
}

} // namespace patrol::ui
