#pragma once

#include "core/model/level.h"

namespace patrol::test {

/// Three rooms in a row, 30 by 10, with a doorway between each two and a pillar in the middle one. The player starts
/// behind a screen in the first, and the goal is in the last. There are no guards.
Level threeRooms();

/// The same, with a sentry who paces across the middle room's far doorway and waits at both ends.
Level threeGuardedRooms();

} // namespace patrol::test
