import { blankContext, byId, element, word } from './dom.js';
import {
  bottleneckLook, drawGoal, drawGuard, drawItem, drawLamp, drawPadlock, drawPin, drawPlayer, drawVehicle, hearingLook,
  sightLook, wallLooks, zoneLooks,
} from './marks.js';
import { itemColours, readPalette, routeColour } from './palette.js';
import { Pen } from './pen.js';

/** @import { Look } from './pen.js' */
/** @import { Palette } from './palette.js' */
/** @import { Recording } from './recording.js' */
/** @import { Point, Report } from './types.js' */
/** @typedef {[isPresent: unknown, name: string, draw: (pen: Pen) => unknown]} LegendEntry */

/** @type {Point} */
const swatchCentre = [15, 12];

/** @param {(pen: Pen) => Look[]} looks */
function patchOf(looks) {
  return (/** @type {Pen} */ pen) => looks(pen).forEach((look) => pen.plate(26, 18, look, 3));
}

/**
 * @param {Recording} recording
 * @param {Palette} palette
 * @returns {LegendEntry[]}
 */
function agentEntries({ guards, player, vehicles }, palette) {
  const body = { radius: 7, heading: 0 };
  const calm = guards[0]?.states[0].colour;
  const namesByColour = /** @type {Map<string, Set<string>>} */ (new Map());
  for (const guard of guards) {
    for (const { name, colour } of [...new Set(guard.state)].map((state) => guard.states[state])) {
      namesByColour.set(colour, (namesByColour.get(colour) ?? new Set()).add(name));
    }
  }
  const cone = new Path2D('M-12 0L10 -10A24 24 0 0 1 10 10Z');
  return [
    [player, word('Player'), (pen) => drawPlayer(pen, swatchCentre, 6.5, 0)],
    [guards.some(({ isFixed }) => !isFixed), word('Guard'),
      (pen) => drawGuard(pen, swatchCentre, { ...body, colour: routeColour(0), isFixed: false })],
    [guards.some(({ isFixed }) => isFixed), word('Camera'),
      (pen) => drawGuard(pen, swatchCentre, { ...body, colour: palette.route, isFixed: true })],
    [vehicles.length, word('Vehicle'), (pen) => drawVehicle(pen, swatchCentre, 0)],
    ...[...namesByColour].slice(0, 12).map(([colour, names]) => /** @type {LegendEntry} */ (
      [true, word('Sight: {0}', [...names].slice(0, 3).join(', ')), (pen) => pen.draw(cone, sightLook(colour))])),
    [guards.some(({ hearing }) => hearing.some(Boolean)), word('Hearing'), (pen) => pen.circle(10, hearingLook(calm))],
  ];
}

/**
 * @param {Report} report
 * @param {Palette} palette
 * @returns {LegendEntry[]}
 */
function levelEntries({ level, runs, rating }, palette) {
  const wallNames = { wall: word('Wall'), fence: word('Blocks movement'), curtain: word('Blocks sight') };
  const zoneNames = { cover: word('Cover'), noisy: word('Noisy floor'), safe: word('Safe zone') };
  const itemNames = { key: word('Key'), loot: word('Loot'), switch: word('Switch'), lure: word('Lure') };
  const colours = itemColours(level, palette);
  const stroke = new Path2D('M-11 0H11');
  return [
    [runs.some(({ way }) => way), word('Set out from here'), (pen) => drawPin(pen, swatchCentre, '1', palette.player)],
    [rating?.bottleneck, word('Bottleneck'), (pen) => pen.circle(9.5, bottleneckLook(palette))],
    [level.goal, word('Goal'), (pen) => drawGoal(pen, swatchCentre, 0)],
    [level.routes.length, word('Route'), (pen) => pen.draw(stroke, { stroke: routeColour(0), width: 1.4 })],
    ...level.walls.toReversed().map(({ kind, solids, lines }) => /** @type {LegendEntry} */ (
      [solids || lines, wallNames[kind], patchOf(() => [wallLooks(kind, palette).solids])])),
    [level.doors.some(({ locked }) => !locked), word('Door'),
      (pen) => pen.draw(stroke, { stroke: palette.door, width: 4.5 })],
    [level.doors.some(({ locked }) => locked), word('Locked door'),
      (pen) => drawPadlock(pen, swatchCentre, palette.vehicle)],
    [level.zones.some(({ kind }) => kind === 'dark'), word('Dark'), patchOf(() => [{ fill: palette.shade }])],
    [level.lights.length, word('Light'), (pen) => drawLamp(pen, swatchCentre, true)],
    .../** @type {const} */ (['cover', 'noisy', 'safe']).map((kind) => /** @type {LegendEntry} */ (
      [level.zones.some((zone) => zone.kind === kind), zoneNames[kind], patchOf((pen) => zoneLooks(pen, kind))])),
    .../** @type {const} */ (['key', 'loot', 'switch', 'lure']).map((role) => {
      const colour = colours[level.items.findIndex((item) => item.role === role)];
      return /** @type {LegendEntry} */ ([colour, itemNames[role], (pen) => drawItem(pen, swatchCentre, role, colour)]);
    }),
  ];
}

/**
 * Lists only what this level and this run have.
 * @param {Report} report
 * @param {Recording} recording
 */
export function showLegend(report, recording) {
  const palette = readPalette();
  const entries = [...agentEntries(recording, palette), ...levelEntries(report, palette)];
  byId('legend').replaceChildren(...entries.filter(([isPresent]) => isPresent).map(([, name, draw]) => {
    const context = blankContext(element('canvas'), 30 * devicePixelRatio, 24 * devicePixelRatio);
    draw(new Pen(context, palette).moveTo(swatchCentre));
    return element('li', '', context.canvas, name);
  }));
  byId('legend-box').hidden = !byId('legend').hasChildNodes();
}
