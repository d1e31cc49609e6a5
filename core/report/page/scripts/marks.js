// How each thing looks, on the map and in the legend. Each differs from the others in shape as well as colour.

import { blankContext, element } from './dom.js';

/** @import { Look, Pen } from './pen.js' */
/** @import { Palette } from './palette.js' */
/** @import { ItemRole, Point, WallKind, ZoneKind } from './types.js' */

const glyphs = {
  walker: new Path2D('M1.65 0L.616 .788A1 1 0 1 1 .616 -.788Z'),
  camera: new Path2D('M-1 -.75H.6V-.3L1.4 -.7V.7L.6 .3V.75H-1Z'),
  vehicle: new Path2D('M1 0L-1 .8L-.5 0L-1 -.8Z'),
  key: new Path2D('M-.2 2.6a2.4 2.4 0 1 1 0 -.01M-.9 .9L4 -4L5.6 -2.4M1.8 -1.8L3.2 -.4'),
  loot: new Path2D('M-5.5 -1L-3 -4H3L5.5 -1L0 5.5L-5.5 -1H5.5'),
  switch: new Path2D('M-3 -3.1A4.6 4.6 0 1 0 3 -3.1M0 -5.4V-.4'),
  lure: new Path2D('M-3.6 0h.1M-.2 -2.8A4.4 4.4 0 0 1 -.2 2.8M2.5 -5.1A8 8 0 0 1 2.5 5.1'),
  rays: new Path2D('M6.5 0h2M-6.5 0h-2M0 6.5v2M0 -6.5v-2M4.6 4.6L6 6M-4.6 4.6L-6 6M4.6 -4.6L6 -6M-4.6 -4.6L-6 -6'),
  flag: new Path2D('M-3.5 6.5V-6.5L6 -2.5L-3.5 1.5'),
  padlock: new Path2D('M-3.2 -.6h6.4v4.4h-6.4zM-2 -.6v-1.8a2 2 0 0 1 4 0v1.8'),
  cover: new Path2D('M1 4L4 8L5 2L6 8L9 4M12 15l3 4l1 -6l1 6l3 -4'),
  hatch: new Path2D('M-1 1L1 -1M0 11L11 0M0 22L22 0M11 22L22 11M21 23L23 21'),
  noisy: new Path2D('M1 7l3 -3l3 3l3 -3M12 18l3 -3l3 3l3 -3'),
};

/**
 * @param {Pen} pen
 * @param {Point} pixel
 * @param {{radius: number, heading: number, colour: string, isFixed: boolean, isOff?: boolean}} body
 */
export function drawGuard(pen, pixel, { radius, heading, colour, isFixed, isOff }) {
  const [fill, stroke] = isOff ? [pen.palette.floor, colour] : [colour, pen.palette.floor];
  pen.moveTo(pixel, radius, heading).draw(isFixed ? glyphs.camera : glyphs.walker, { fill, stroke, width: 1.5 });
}

/**
 * @param {Pen} pen
 * @param {Point} pixel
 * @param {number} heading
 */
export function drawVehicle(pen, pixel, heading) {
  pen.moveTo(pixel, 7 * pen.size, heading).draw(glyphs.vehicle, { fill: pen.palette.vehicle });
}

/**
 * @param {Pen} pen
 * @param {Point} pixel
 * @param {number} radius
 * @param {number} heading
 */
export function drawPlayer(pen, pixel, radius, heading) {
  const { player, floor } = pen.palette;
  pen.moveTo(pixel, 1, heading).circle(radius + 5 * pen.size, { fill: player, fillOpacity: 0.25 });
  pen.circle(radius, { fill: player, stroke: floor, width: 1.5 });
  pen.context.translate(0.4 * radius, 0);
  pen.circle(0.3 * radius, { fill: floor });
}

/**
 * @param {Pen} pen
 * @param {Point} pixel
 * @param {ItemRole} role
 * @param {string} colour
 */
export function drawItem(pen, pixel, role, colour, status = 'a') {
  const { floor } = pen.palette;
  const [fill, stroke] = status === 'a' ? [colour, floor] : [floor, colour];
  const opacity = status === 't' ? 0.35 : 1;
  pen.moveTo(pixel, pen.size).circle(10, { fill, stroke, width: 1.3, fillOpacity: opacity, strokeOpacity: opacity });
  pen.draw(glyphs[role], { stroke, width: 1.5 * pen.size, strokeOpacity: opacity });
}

/**
 * @param {Pen} pen
 * @param {Point} pixel
 * @param {boolean} isOn
 */
export function drawLamp(pen, pixel, isOn) {
  const { caution, faint, glow, floor } = pen.palette;
  const look = { stroke: isOn ? caution : faint, width: 1.3 * pen.size };
  pen.moveTo(pixel, 0.9 * pen.size).circle(4, { ...look, fill: isOn ? glow : floor });
  if (isOn) pen.draw(glyphs.rays, look);
}

/**
 * @param {Pen} pen
 * @param {Point} pixel
 * @param {string} colour
 */
export function drawPadlock(pen, pixel, colour) {
  const look = { stroke: colour, width: 1.3 * pen.size };
  pen.moveTo(pixel, pen.size).circle(7.5, { ...look, fill: pen.palette.floor }).draw(glyphs.padlock, look);
}

/**
 * @param {Pen} pen
 * @param {Point} pixel
 * @param {number} radius
 */
export function drawGoal(pen, pixel, radius) {
  const { good } = pen.palette;
  pen.moveTo(pixel).circle(Math.max(radius, 11 * pen.size), { fill: good, fillOpacity: 0.2, stroke: good, width: 1.5 });
  pen.moveTo(pixel, pen.size).draw(glyphs.flag, { fill: good, stroke: good, width: 1.5 });
}

/**
 * @param {Pen} pen
 * @param {Point} pixel
 * @param {string} text A number, or one sign.
 * @param {string} colour
 */
export function drawPin(pen, pixel, text, colour) {
  const { floor } = pen.palette;
  pen.moveTo(pixel, Math.max(pen.size, 0.8)).circle(8.5, { fill: colour, stroke: floor, width: 1.5 });
  pen.font(11, 700).write(text, floor);
}

/**
 * @param {Palette} palette
 * @returns {Look}
 */
export function bottleneckLook(palette) {
  return { stroke: palette.caution, width: 2.5, dashes: [5, 5] };
}

/**
 * @param {WallKind} kind
 * @param {Palette} palette
 * @param {boolean} isOverArt Solid walls then leave the art in view.
 * @returns {{solids: Look, lines: Look}}
 */
export function wallLooks(kind, palette, isOverArt = false) {
  const colour = palette[kind];
  const dashes = { wall: [], fence: [5, 4], curtain: [1, 4] }[kind];
  const fillOpacity = kind === 'wall' && !isOverArt ? 1 : 0.25;
  const edge = kind === 'wall' && isOverArt ? palette.ink : colour;
  return {
    solids: { fill: colour, fillOpacity, stroke: edge, width: fillOpacity < 1 ? 1.4 : 0.8, dashes },
    lines: { stroke: edge, width: 2.5, dashes },
  };
}

/**
 * A glyph repeated at a fixed size in pixels, for the pen's present scale.
 * @param {Pen} pen
 * @param {Path2D} glyph
 * @param {string} colour
 */
function patternOf(pen, glyph, colour) {
  const [side, sharpness] = [22, 3];
  const tile = blankContext(element('canvas'), side * sharpness, side * sharpness);
  tile.scale(sharpness, sharpness);
  tile.strokeStyle = colour;
  tile.stroke(glyph);
  const pattern = pen.context.createPattern(tile.canvas, 'repeat') ?? undefined;
  const pixel = devicePixelRatio / pen.context.getTransform().a;
  pattern?.setTransform(new DOMMatrix().scale((pixel * pen.size) / sharpness));
  return pattern;
}

/**
 * @param {Pen} pen
 * @returns {Look}
 */
export function neverSeenLook(pen) {
  return { fill: patternOf(pen, glyphs.hatch, pen.palette.good), fillOpacity: 0.8 };
}

/**
 * Each to be drawn over the last.
 * @param {Pen} pen
 * @param {ZoneKind} kind
 * @returns {Look[]}
 */
export function zoneLooks(pen, kind) {
  const { good, cover, noise } = pen.palette;
  if (kind === 'safe') return [{ fill: good, fillOpacity: 0.12, stroke: good, strokeOpacity: 0.7, dashes: [5, 4] }];
  if (kind !== 'cover' && kind !== 'noisy') return [];

  const colour = kind === 'cover' ? cover : noise;
  return [
    { fill: colour, fillOpacity: kind === 'cover' ? 0.22 : 0.09, stroke: colour, strokeOpacity: 0.55 },
    { fill: patternOf(pen, glyphs[kind], colour), fillOpacity: 0.6 },
  ];
}

/**
 * @param {string} colour
 * @returns {Look}
 */
export function sightLook(colour, seesPlayer = false) {
  return { fill: colour, fillOpacity: seesPlayer ? 0.42 : 0.22, rule: 'evenodd', stroke: colour, strokeOpacity: 0.55 };
}

/**
 * @param {string} colour
 * @returns {Look}
 */
export function hearingLook(colour, hearsPlayer = false) {
  return { stroke: colour, strokeOpacity: hearsPlayer ? 1 : 0.75, width: hearsPlayer ? 2.5 : 1.2, dashes: [0.5, 4] };
}
