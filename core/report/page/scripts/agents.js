// Draws what moves.

import { word } from './dom.js';
import {
  bottleneckLook, drawGuard, drawItem, drawPin, drawPlayer, drawVehicle, hearingLook, sightLook,
} from './marks.js';
import { itemColours, routeColour } from './palette.js';

/** @import { LabelLayout } from './labels.js' */
/** @import { Frame } from './map.js' */
/** @import { GuardView } from './recording.js' */

/** Beyond this many in view, names and badges would hide the level. */
const mostNamed = 40;

/**
 * @param {Frame} frame
 * @param {number} radius
 */
function bodyRadius({ pen, view }, radius) {
  return Math.max(radius * view.scale, 7 * pen.size);
}

/**
 * @param {Frame} frame
 * @param {GuardView} guard
 */
function paintSenses({ pen, view, layers, shapes, isOverArt }, guard) {
  const { colour } = guard.state;
  pen.moveTo(view.toPixel(guard.at), view.scale);
  for (const shape of layers.sight ? [guard.sight, guard.nearSight] : []) {
    if (!shape) continue;
    // A wash of the floor's colour lets a cone show on any picture.
    const { floor } = pen.palette;
    const wash = { fill: floor, fillOpacity: 0.45, stroke: floor, strokeOpacity: 0.8, width: 3 };
    if (isOverArt) pen.draw(shapes.get(shape), { ...wash, rule: 'evenodd' });
    pen.draw(shapes.get(shape), sightLook(colour, guard.sees));
  }
  if (layers.hearing && guard.hearing) pen.draw(shapes.get(guard.hearing), hearingLook(colour, guard.hears));
}

/**
 * @param {Frame} frame
 * @param {LabelLayout} labels
 */
function paintWay({ pen, view, playback: { recording, frame }, report }, labels) {
  const { player, run } = recording;
  if (!player) return;
  const { player: colour, floor } = pen.palette;
  const walked = player.trailUntil(frame);
  pen.moveTo(view.toPixel([0, 0]), view.scale);
  pen.draw(recording.wholeTrail, { stroke: colour, strokeOpacity: 0.8, width: 1.8 * pen.size, dashes: [3, 5] });
  pen.draw(walked, { stroke: floor, strokeOpacity: 0.7, width: 5.5 * pen.size });
  pen.draw(walked, { stroke: colour, width: 3 * pen.size });

  const bottleneck = report.rating?.bottleneck;
  if (bottleneck && run === report.runs.find(({ way }) => way)) {
    pen.moveTo(view.toPixel(bottleneck.at)).circle(17 * pen.size, bottleneckLook(pen.palette));
  }
  run.way?.legs.forEach(({ at }, index) => {
    drawPin(pen, view.toPixel(at), String(index + 1), colour);
    labels.keepClear(view.toPixel(at), 9 * pen.size);
  });
}

/**
 * The body has its route's colour, and what is round it has its state's.
 * @param {Frame} frame
 * @param {GuardView} guard
 * @param {LabelLayout | null} labels Null in a crowd, whose bodies show their states.
 */
function paintGuard(frame, guard, labels) {
  const { pen, view, layers } = frame;
  const { track, state, heading, isOff, suspicion } = guard;
  const pixel = view.toPixel(guard.at);
  const radius = bodyRadius(frame, track.radius);
  if (!labels) {
    drawGuard(pen, pixel, { radius: 0.7 * radius, heading, colour: state.colour, isFixed: track.isFixed, isOff });
    return;
  }
  const isRoused = guard.isRoused && !isOff;
  if (isRoused) pen.moveTo(pixel).circle(radius + 3.5, { stroke: state.colour, width: 2.5 });
  const colour = track.route === undefined ? pen.palette.route : routeColour(track.route);
  drawGuard(pen, pixel, { radius, heading, colour, isFixed: track.isFixed, isOff });
  if (suspicion > 0) {
    const meter = new Path2D();
    meter.arc(0, 0, radius + 8, -Math.PI / 2, (2 * suspicion - 0.5) * Math.PI);
    pen.moveTo(pixel).draw(meter, { stroke: suspicion < 1 ? pen.palette.caution : pen.palette.danger, width: 3 });
  }

  const gap = radius + (suspicion > 0 ? 11 : 5);
  labels.keepClear(pixel, gap - 2);
  if (isRoused || isOff) {
    const status = isOff ? word('off') : state.name;
    const text = layers.names ? `${track.name} · ${status}` : status;
    labels.add({ owner: track, text, pixel, gap, ground: isOff ? pen.palette.faint : state.colour });
  } else if (layers.names) {
    labels.add({ owner: track, text: track.name, pixel, gap });
  }
}

/**
 * A ring that spreads from each noise and alarm, and from what is taken.
 * @param {Frame} frame
 */
function paintRipples({ pen, view, playback }) {
  const lifetime = 0.8;
  const colours = new Map([['noise', pen.palette.noise], ['alarm', pen.palette.curtain], ['take', pen.palette.good]]);
  for (const { kind, seconds, at, range } of playback.recording.run.events) {
    const age = (playback.seconds - seconds) / lifetime;
    if (age < 0 || age >= 1 || !colours.has(kind)) continue;
    const radius = (range * view.scale || 34 * pen.size) * Math.sqrt(age);
    pen.moveTo(view.toPixel(at)).circle(radius, { stroke: colours.get(kind), strokeOpacity: 1 - age, width: 2.5 });
  }
}

/**
 * @param {Frame} frame
 * @param {LabelLayout} labels
 */
function paintPins({ pen, view, report, layers, focus }, labels) {
  /** @type {Map<string, number>} */
  const pinsAt = new Map();
  report.checks?.problems.forEach(({ at, isError }, index) => {
    if (!at || !layers.problems) return;
    // Those of one place stand in a short row.
    const earlier = pinsAt.get(String(at)) ?? 0;
    pinsAt.set(String(at), earlier + 1);
    if (earlier >= 4) return;
    const [x, y] = view.toPixel(at);
    drawPin(pen, [x + 16 * earlier, y], String(index + 1), isError ? pen.palette.danger : pen.palette.caution);
    labels.keepClear([x + 16 * earlier, y], 9);
  });
  if (focus) {
    pen.moveTo(view.toPixel(focus)).circle(24, { stroke: pen.palette.floor, width: 6 });
    pen.circle(24, { stroke: pen.palette.focus, width: 3 });
  }
}

/**
 * @param {Frame} frame
 * @param {LabelLayout} labels
 */
export function paintAgents(frame, labels) {
  const { pen, view, layers, scene, report: { level }, playback: { recording, frame: moment } } = frame;
  const guards = recording.guards.flatMap((track) => track.viewAt(moment) ?? []);
  const floor = new Path2D();
  floor.rect(...level.bounds);
  pen.moveTo(view.toPixel([0, 0]), view.scale).context.save();
  pen.context.clip(floor);
  guards.forEach((guard) => paintSenses(frame, guard));
  pen.context.restore();
  if (level.start) {
    const look = { stroke: pen.palette.player, width: 1.5, dashes: [1, 3] };
    pen.moveTo(view.toPixel(level.start.at)).circle(bodyRadius(frame, level.start.radius), look);
  }
  if (layers.way) paintWay(frame, labels);
  paintRipples(frame);

  const colours = itemColours(level, pen.palette);
  level.items.forEach(({ at, role }, index) => {
    drawItem(pen, view.toPixel(at), role, colours[index], scene.items[index]);
    labels.keepClear(view.toPixel(at), 10 * pen.size);
  });
  for (const vehicle of recording.vehicles) {
    const pose = vehicle.poseAt(moment);
    if (pose) drawVehicle(pen, view.toPixel(pose.at), pose.heading);
    if (pose && layers.names && recording.vehicles.length <= mostNamed / 2) {
      labels.add({ owner: vehicle, text: vehicle.name, pixel: view.toPixel(pose.at), gap: 10 });
    }
  }
  const inView = guards.filter(({ at }) => {
    const [x, y] = view.toPixel(at);
    return x > -40 && y > -40 && x < view.width + 40 && y < view.height + 40;
  });
  inView.forEach((guard) => paintGuard(frame, guard, inView.length <= mostNamed ? labels : null));
  paintPins(frame, labels);

  const pose = recording.player?.poseAt(moment);
  if (pose && recording.player) {
    const radius = bodyRadius(frame, recording.player.radius);
    drawPlayer(pen, view.toPixel(pose.at), radius, pose.heading);
    labels.keepClear(view.toPixel(pose.at), radius);
  }
  if (layers.names && pen.size > 0.8 && level.items.length <= mostNamed) {
    level.items.forEach((item, index) => {
      if (scene.items[index] === 't') return;
      labels.add({ owner: item, text: item.name, pixel: view.toPixel(item.at), gap: 12 });
    });
  }
  labels.flush(pen, view);
}
