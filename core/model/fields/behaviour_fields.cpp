#include "core/model/fields/field_binding.h"

#include <array>

namespace patrol {

namespace {

constexpr std::array motionChoices{
    Choice{"direct", translatable("Direct")},
    Choice{"steered", translatable("Steered")},
};

constexpr std::array conditionChoices{
    Choice{"sees", translatable("Sees the player")},   Choice{"unseen", translatable("Does not see the player")},
    Choice{"hears", translatable("Hears the player")}, Choice{"alarm", translatable("Gets an alarm")},
    Choice{"done", translatable("Has finished")},      Choice{"always", translatable("Always")},
    Choice{"suspicion", translatable("Suspicion"), 2}, Choice{"strayed", translatable("Has strayed"), 2},
    Choice{"blocked", translatable("Is blocked"), 2},
};

constexpr std::array actionChoices{
    Choice{"patrol", translatable("Patrol")},
    Choice{"stand", translatable("Stand")},
    Choice{"sweep", translatable("Sweep")},
    Choice{"watch", translatable("Watch")},
    Choice{"seek", translatable("Seek")},
    Choice{"pursue", translatable("Pursue")},
    Choice{"investigate", translatable("Investigate")},
    Choice{"search", translatable("Search")},
    Choice{"flee", translatable("Flee")},
};

bool hasSteeredMotion(const Motion& motion)
{
    return motion.type == MotionType::Steered;
}

bool isSweepState(const State& state)
{
    return state.action == Action::Sweep;
}

template <Condition When>
bool hasCondition(const Transition& transition)
{
    return transition.when == When;
}

} // namespace

template <>
std::span<const Field<Behaviour>> fieldsOf()
{
    using namespace binding;
    static constexpr std::array table{
        nameField<Behaviour>(),
        field<Behaviour, &Behaviour::radius>("radius", translatable("Radius"), aLength,
                                             translatable("How far the guard's centre keeps from walls.")),
        field<Behaviour, &Behaviour::reach>("reach", translatable("Reach"), positive(aLength),
                                            translatable("A waypoint is reached once it is closer than this.")),
        field<Behaviour, &Behaviour::catchDistance>(
            "catchDistance", translatable("Catch distance"), aLength,
            translatable("A chasing guard catches a player who is closer than this.")),
        since(2, field<Behaviour, &Behaviour::keepApart>(
                     "keepApart", translatable("Keep apart"), aFlag,
                     translatable("While off their rounds, guards with this do not overlap."))),
    };
    return table;
}

template <>
std::span<const Field<Motion>> fieldsOf()
{
    using namespace binding;
    static constexpr std::array table{
        choiceField<Motion, &Motion::type, motionChoices>(
            "type", translatable("Motion"),
            translatable("A direct guard starts and stops at once. A steered one has momentum.")),
        field<Motion, &Motion::maxForce>("maxForce", translatable("Max force"), positive(aForce),
                                         translatable("How hard it can speed up, brake and turn."), hasSteeredMotion),
        field<Motion, &Motion::mass>("mass", translatable("Mass"), aMass,
                                     translatable("More mass makes the same force do less."), hasSteeredMotion),
        field<Motion, &Motion::turnRate>("turnRate", translatable("Turn rate"),
                                         nullable(positive({.unit = turningUnit, .most = vast})),
                                         translatable("How fast it turns. If unset, it turns at once.")),
    };
    return table;
}

template <>
std::span<const Field<State>> fieldsOf()
{
    using namespace binding;
    static constexpr std::array table{
        nameField<State>(),
        choiceField<State, &State::action, actionChoices>("do", translatable("Action"),
                                                          translatable("What the guard does in this state.")),
        field<State, &State::speed>("speed", translatable("Speed factor"), aFactor,
                                    translatable("Multiplies the guard's speed in this state.")),
        field<State, &State::colour>("colour", translatable("Colour"), {FieldType::Colour},
                                     translatable("The colour of a guard in this state.")),
        field<State, &State::alarm>(
            "alarm", translatable("Alarm range"), aLength,
            translatable("On entering this state, it alerts the other guards within this distance.")),
        field<State, &State::arc>("arc", translatable("Sweep arc"), anArc,
                                  translatable("The full angle through which it turns."), isSweepState),
        field<State, &State::period>("period", translatable("Sweep period"), positive(aTime),
                                     translatable("The time for one sweep, there and back."), isSweepState),
        field<State, &State::node>("node", translatable("Place in the graph"), nullable(aPoint),
                                   translatable("Where the behaviour editor draws this state.")),
    };
    return table;
}

template <>
std::span<const Field<Transition>> fieldsOf()
{
    using namespace binding;
    static constexpr std::array table{
        choiceField<Transition, &Transition::when, conditionChoices>(
            "when", translatable("When"),
            translatable("What must hold. Of the transitions that hold, the first is taken.")),
        since(2, field<Transition, &Transition::over>(
                     "over", translatable("At least"), nullable({.most = 1}),
                     translatable("Holds while the suspicion meter, from 0 to 1, is at least this."),
                     hasCondition<Condition::Suspicion>)),
        since(2, field<Transition, &Transition::under>(
                     "under", translatable("At most"), nullable({.most = 1}),
                     translatable("Holds while the suspicion meter, from 0 to 1, is at most this."),
                     hasCondition<Condition::Suspicion>)),
        since(2, field<Transition, &Transition::beyond>(
                     "beyond", translatable("Beyond"), nullable(aLength),
                     translatable("Holds while the guard is further than this from where it left its round or post."),
                     hasCondition<Condition::Strayed>)),
        field<Transition, &Transition::heldFor>(
            "for", translatable("For"), aTime,
            translatable("How long it must have held, without a break, in this state.")),
        field<Transition, &Transition::go>("go", translatable("Go to"), required({FieldType::StateName}),
                                           translatable("The state to change to.")),
    };
    return table;
}

} // namespace patrol
