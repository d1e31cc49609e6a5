// The crowds of support/crowds.cpp, in Yuka: the same counts, sizes, speeds and forces.
import * as YUKA from 'yuka';

const count = 10000;
const dt = 1 / 60;

let seed = 1;
function between(low, high) {
  seed = (seed * 48271) % 2147483647;
  return low + ((high - low) * seed) / 2147483647;
}

function patrol() {
  const side = 10 * Math.sqrt(count);
  const manager = new YUKA.EntityManager();
  for (let index = 0; index < count; ++index) {
    const [x, z] = [between(5, side - 25), between(5, side - 25)];
    const [right, far] = [x + between(10, 20), z + between(10, 20)];
    const path = new YUKA.Path();
    path.loop = true;
    for (const [a, b] of [[x, z], [right, z], [right, far], [x, far]]) path.add(new YUKA.Vector3(a, 0, b));
    const guard = new YUKA.Vehicle();
    guard.position.set(x, 0, z);
    guard.maxSpeed = between(5, 15);
    guard.maxForce = 60;
    guard.steering.add(new YUKA.FollowPathBehavior(path, 0.5));
    manager.add(guard);
  }
  const player = new YUKA.Vector3(side / 2, 0, side / 2);
  return () => {
    manager.update(dt);
    for (const guard of manager.entities) guard.sees = guard.position.squaredDistanceTo(player) <= 100;
  };
}

function flock() {
  const radius = 5;
  const side = radius * Math.sqrt((count * Math.PI) / 14);
  const manager = new YUKA.EntityManager();
  // Yuka tests every cell in each query, so a coarse grid suits it best.
  const cells = 16;
  manager.spatialIndex = new YUKA.CellSpacePartitioning(side, 1, side, cells, 1, cells);
  for (let index = 0; index < count; ++index) {
    const bird = new YUKA.Vehicle();
    const angle = between(0, 2 * Math.PI);
    bird.position.set(between(-side / 2, side / 2), 0, between(-side / 2, side / 2));
    bird.velocity.set(10 * Math.cos(angle), 0, 10 * Math.sin(angle));
    Object.assign(bird, {maxSpeed: 10, maxForce: 60, updateNeighborhood: true, neighborhoodRadius: radius});
    bird.steering.add(Object.assign(new YUKA.SeparationBehavior(), {weight: 1.5}));
    bird.steering.add(new YUKA.AlignmentBehavior());
    bird.steering.add(new YUKA.CohesionBehavior());
    manager.add(bird);
  }
  const wrap = (value) => (Math.abs(value) > side / 2 ? (-Math.sign(value) * side) / 2 : value);
  return () => {
    manager.update(dt);
    for (const {position} of manager.entities) position.set(wrap(position.x), 0, wrap(position.z));
  };
}

function measure(name, step, warmUpTicks, ticks) {
  for (let tick = 0; tick < warmUpTicks; ++tick) step();
  const start = process.cpuUsage();
  for (let tick = 0; tick < ticks; ++tick) step();
  const {user, system} = process.cpuUsage(start);
  console.log(`${name.padEnd(12)} ${((count * ticks) / (user + system)).toFixed(3)} M agent-steps a second`);
}

measure('patrol/yuka', patrol(), 120, 120);
measure('flock/yuka', flock(), 5, 20);
