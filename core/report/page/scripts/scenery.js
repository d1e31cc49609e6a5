import { clamp, roundStep } from './dom.js';
import { drawGoal, drawLamp, drawPadlock, neverSeenLook, wallLooks, zoneLooks } from './marks.js';
import { pathOf, unpackSeries, unpackShape } from './packing.js';
import { itemColours, routeColour } from './palette.js';

/** @import { ArtPicture } from './art.js' */
/** @import { HeatMap } from './heat.js' */
/** @import { Frame } from './map.js' */
/** @import { Box, Level, Point } from './types.js' */

/** Draws what stands still until the view or the scene changes. */
export class SceneryPainter {
  #level;
  #art;
  #heat;
  #walls;
  #zones;
  #routes;
  #doors;
  #floor = new Path2D();

  /**
   * @param {Level} level
   * @param {ArtPicture[]} art
   * @param {HeatMap} [heat]
   */
  constructor(level, art, heat) {
    this.#level = level;
    this.#art = art;
    this.#heat = heat;
    this.#floor.rect(...level.bounds);
    this.#walls = level.walls.map(({ kind, solids, lines }) =>
      ({ kind, solids: pathOf(solids), lines: pathOf(lines, false) }));
    this.#zones = level.zones.map((zone) => ({ ...zone, path: pathOf(zone.shape) }));
    this.#routes = level.routes.map(({ shape, waypoints }) =>
      ({ path: pathOf(shape, false), stops: unpackShape(waypoints).flat() }));
    this.#doors = level.doors.map((door) =>
      ({ ...door, path: pathOf(door.shape, false), points: unpackShape(door.shape).flat() }));
  }

  /** @param {Frame} frame */
  paint(frame) {
    const { pen, view, layers } = frame;
    const inLevel = () => pen.moveTo(view.toPixel([0, 0]), view.scale);
    const art = layers.art ? this.#art : [];
    inLevel().draw(this.#floor, { fill: pen.palette.floor, stroke: pen.palette.faint, strokeOpacity: 0.4 });
    for (const { canvas, box, isMap } of art) this.#paintBitmap(frame, canvas, box, isMap ? 0.62 : 1);
    if (layers.heat && this.#heat) {
      this.#paintBitmap(frame, this.#heat.canvas, this.#heat.box, 0.75);
      pen.draw(this.#heat.neverSeen, neverSeenLook(pen));
    } else {
      this.#paintLighting(frame);
    }

    for (const kind of /** @type {const} */ (['safe', 'noisy', 'cover'])) {
      const looks = zoneLooks(pen, kind);
      for (const zone of this.#zones) if (zone.kind === kind) looks.forEach((look) => pen.draw(zone.path, look));
    }
    for (const { kind, solids, lines } of this.#walls) {
      const looks = wallLooks(kind, pen.palette, frame.isOverArt);
      pen.draw(solids, looks.solids).draw(lines, looks.lines);
    }
    if (layers.routes) this.#paintRoutes(frame);
    if (layers.names) this.#paintRoomNames(frame);
    this.#paintDoors(frame);
    this.#level.lights.forEach(({ at }, index) => drawLamp(pen, view.toPixel(at), frame.scene.lights[index] === '1'));
    if (this.#level.goal) drawGoal(pen, view.toPixel(this.#level.goal.at), this.#level.goal.radius * view.scale);
    if (pen.size > 0.8) this.#paintScaleBar(frame);
  }

  /**
   * @param {Frame} frame
   * @param {HTMLCanvasElement} canvas
   * @param {Box} box
   * @param {number} opacity
   */
  #paintBitmap({ pen: { context }, view }, canvas, box, opacity) {
    context.imageSmoothingEnabled = box[2] * view.scale * devicePixelRatio < 2 * canvas.width;
    context.imageSmoothingQuality = 'high';
    context.globalAlpha = opacity;
    context.drawImage(canvas, ...box);
    context.globalAlpha = 1;
    context.imageSmoothingEnabled = true;
  }

  /** @param {Frame} frame */
  #paintLighting({ pen, scene, shapes }) {
    const { shade, glow } = pen.palette;
    pen.context.save();
    pen.context.clip(this.#floor);
    pen.draw(shapes.get(scene.dark), { fill: shade, rule: 'evenodd' });
    unpackSeries(scene.lit).forEach((shape, index) => {
      const { at, radius } = this.#level.lights[index];
      const fill = pen.context.createRadialGradient(...at, 0, ...at, radius);
      // It does not fade out altogether, since the light counts in full up to its edge.
      fill.addColorStop(0, `${glow}78`);
      fill.addColorStop(0.45, `${glow}3a`);
      fill.addColorStop(1, `${glow}1c`);
      pen.draw(shapes.get(shape), { fill });
    });
    pen.context.restore();
  }

  /** @param {Frame} frame */
  #paintRoutes({ pen, view, isOverArt }) {
    const mostWithStops = 40;
    this.#routes.forEach(({ path }, index) => {
      if (isOverArt) pen.draw(path, { stroke: pen.palette.floor, strokeOpacity: 0.6, width: 3.6 * pen.size });
      pen.draw(path, { stroke: routeColour(index), strokeOpacity: isOverArt ? 1 : 0.6, width: 1.4 * pen.size });
    });
    if (this.#routes.length > mostWithStops) return;
    this.#routes.forEach(({ stops }, index) => {
      const look = { fill: pen.palette.floor, stroke: routeColour(index), width: 1.3 * pen.size };
      if (stops.length > mostWithStops) return;
      stops.forEach((stop) => pen.moveTo(view.toPixel(stop), pen.size).circle(2.8, look));
    });
  }

  /** @param {Frame} frame */
  #paintRoomNames({ pen, view }) {
    for (const { kind, name, box: [x, y, width, height] } of this.#zones) {
      const room = width * view.scale;
      pen.font(clamp(room / 10, 8, 16), 700);
      if (kind === 'room' && pen.context.measureText(name).width < room - 4) {
        pen.moveTo(view.toPixel([x + width / 2, y + height / 2])).write(name, pen.palette.ink, 0.42);
      }
    }
  }

  /** @param {Frame} frame */
  #paintDoors({ pen, view, scene }) {
    const ofItems = itemColours(this.#level, pen.palette);
    this.#doors.forEach(({ path, points, locked, key }, index) => {
      const stroke = ofItems[key ?? -1] ?? pen.palette.door;
      const isOpen = scene.doors[index] === '1';
      const look = isOpen ? { stroke, width: 1.5, dashes: [1, 4] } : { stroke, width: 4.5 * pen.size };
      pen.moveTo(view.toPixel([0, 0]), view.scale).draw(path, look);
      if (!locked || isOpen) return;
      const [from, to = from] = points;
      drawPadlock(pen, view.toPixel([(from[0] + to[0]) / 2, (from[1] + to[1]) / 2]), stroke);
    });
  }

  /** @param {Frame} frame */
  #paintScaleBar({ pen, view }) {
    const unit = this.#level.unit * view.scale;
    const units = roundStep(40 / unit);
    /** @type {Point} */
    const corner = [16, view.height - 10];
    pen.moveTo(corner).draw(new Path2D(`M0 -4V0H${units * unit}V-4`), { stroke: pen.palette.faint });
    pen.moveTo([corner[0] + (units * unit) / 2, corner[1] - 8]).font(10.5).write(String(units), pen.palette.faint);
  }
}
