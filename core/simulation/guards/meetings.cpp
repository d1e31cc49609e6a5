#include "core/simulation/guards/meetings.h"

#include "core/simulation/guards/guard_actions.h"

namespace patrol {

namespace {

bool atSomeMeeting(const GuardState& guard)
{
    return guard.onRound() && guard.routeFollower.held();
}

bool attends(const GuardState& guard, const Meeting& meeting)
{
    return atSomeMeeting(guard) && guard.routeFollower.meeting() == meeting.name;
}

void holdMeeting(const Meeting& meeting, std::span<GuardState> guards, Tick now)
{
    bool anyoneCame = false;
    bool complete = true;
    bool othersWaitElsewhere = false;
    for (const GuardIndex index : meeting.guards) {
        const GuardState& guard = guards[index];
        if (attends(guard, meeting)) {
            anyoneCame = true;
        } else if (guard.onRound() && !guard.routeFollower.staying()) {
            complete = false;
            othersWaitElsewhere = othersWaitElsewhere || atSomeMeeting(guard);
        }
    }
    if (!anyoneCame)
        return;
    for (const GuardIndex index : meeting.guards) {
        GuardState& guard = guards[index];
        if (!attends(guard, meeting)) {
            guard.missedMeeting = guard.missedMeeting || complete;
        } else if (complete) {
            guard.missedMeeting = false;
            releaseAtWaypoint(guard, now);
        } else if (guard.missedMeeting && othersWaitElsewhere) {
            // They went on without it while it was away, so each would now wait for the other for ever.
            releaseAtWaypoint(guard, now);
        }
    }
}

} // namespace

void holdMeetings(std::span<const Meeting> meetings, std::span<GuardState> guards, Tick now)
{
    for (const Meeting& meeting : meetings)
        holdMeeting(meeting, guards, now);
}

} // namespace patrol
