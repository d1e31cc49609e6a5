#pragma once

#include "core/geometry/vec2.h"
#include "core/model/entity.h"
#include "core/model/senses.h"

#include <optional>
#include <string>
#include <vector>

// The defaults here are the built-in classic's, because a field left out of a file takes classic's value.
namespace patrol {

enum class MotionType : std::uint8_t { Direct, Steered };

struct Motion {
    MotionType type = MotionType::Direct;
    double maxForce = 60;
    double mass = 1;
    std::optional<double> turnRate; ///< Degrees a second. Without one, turning is instant.
    Extras extras;

    bool operator==(const Motion&) const = default;
};

enum class Condition : std::uint8_t { Sees, Unseen, Hears, Alarm, Done, Always, Suspicion, Strayed, Blocked };

struct Transition {
    Condition when = Condition::Sees;
    double heldFor = 0; ///< "for" in the file.
    std::string go;
    // Suspicion holds when the meter is at least `over`, or at most `under`. It has one of them, or both.
    std::optional<double> over;
    std::optional<double> under;
    std::optional<double> beyond; ///< Strayed has this: how far from where the guard left its round or post.
    Extras extras;

    bool operator==(const Transition&) const = default;
};

enum class Action : std::uint8_t { Patrol, Stand, Sweep, Watch, Seek, Pursue, Investigate, Search, Flee };

constexpr bool isChasing(Action action)
{
    return action == Action::Seek || action == Action::Pursue;
}

struct State {
    std::string name;
    Action action = Action::Patrol; ///< "do" in the file.
    double speed = 1;
    std::string colour = "#e5484d";
    double alarm = 0;
    double arc = 90;                     ///< Of a sweep.
    double period = 4;                   ///< Of a sweep.
    std::optional<Vec2> node;            ///< Where the behaviour editor draws it.
    std::vector<Transition> transitions; ///< "on" in the file.
    SightOverride sight;
    HearingOverride hearing;
    Extras extras;

    bool operator==(const State&) const = default;
};

struct Behaviour : Entity {
    double radius = 0.3;
    double reach = 0.5;
    double catchDistance = 1;
    Sight sight;
    Hearing hearing;
    Motion motion;
    std::vector<State> states; ///< Never empty. The first is the starting one.
    std::optional<SuspicionMeter> suspicion;
    bool keepApart = false; ///< From other such guards, while they are off their rounds.

    bool operator==(const Behaviour&) const = default;
};

struct Level;

/// The indices of the states that no chain of transitions leads to from the first. With a level, the senses that its
/// guards override count too.
std::vector<std::size_t> unreachableStates(const Behaviour& behaviour, const Level* level = nullptr);

} // namespace patrol
