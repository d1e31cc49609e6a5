#include "core/simulation/routes/locomotion.h"

#include "core/geometry/angle.h"

namespace patrol {

Locomotion::Locomotion(const Terrain& terrain, int ticksASecond, double radius, double wantedReach,
                       const Motion& motion)
    : area(terrain, radius), tickRate(ticksASecond), dt(1.0 / ticksASecond), reach(std::max(wantedReach, 1e-6)),
      steered(motion.type == MotionType::Steered), acceleration(motion.maxForce / motion.mass),
      response(std::min(1 / motion.mass, 1.0)), searchInterval(tickCountIn(0.25, ticksASecond))
{
    if (motion.turnRate && *motion.turnRate * dt < 180)
        turn = directionOf(*motion.turnRate * dt);
    unhindered = steered && area.open() && response == 1 && !turn;
}

} // namespace patrol
