import { inkOn } from './palette.js';

/** @import { Pen } from './pen.js' */
/** @import { Box, Point } from './types.js' */

/**
 * @typedef {object} Label
 * @property {object} owner
 * @property {string} text
 * @property {Point} pixel
 * @property {number} gap From the pixel.
 * @property {string} [ground] For one that stands out.
 */

/** Below, above, right and left. */
const labelSides = [[0, 1], [0, -1], [1, 0], [-1, 0]];

/** Puts names where they cover nothing else, and drops those that have no room. */
export class LabelLayout {
  /** @type {Label[]} */
  #labels = [];
  /** @type {Box[]} */
  #taken = [];
  /** @type {WeakMap<object, number>} A label keeps its side while it can, so that it does not flicker. */
  #sides = new WeakMap();

  /**
   * @param {Point} pixel
   * @param {number} radius
   */
  keepClear([x, y], radius) {
    this.#taken.push([x - radius, y - radius, 2 * radius, 2 * radius]);
  }

  /** @param {Label} label The earlier, the surer of a place. */
  add(label) {
    const longest = 28;
    const letters = [...label.text.slice(0, 4 * longest)];
    const text = letters.length > longest ? `${letters.slice(0, longest - 1).join('')}…` : label.text;
    if (text) this.#labels.push({ ...label, text });
  }

  /**
   * Draws them all, and starts afresh.
   * @param {Pen} pen
   * @param {{width: number, height: number}} room
   */
  flush(pen, room) {
    const pixels = Math.max(9, 11.5 * pen.size);
    const height = pixels + 5;
    for (const { owner, text, pixel, gap, ground } of this.#labels) {
      const width = pen.font(pixels, ground ? 650 : 500).context.measureText(text).width + pixels * 0.8;
      const boxOn = (/** @type {number} */ side) => /** @type {Box} */ ([
        pixel[0] + labelSides[side][0] * (gap + width / 2) - width / 2,
        pixel[1] + labelSides[side][1] * (gap + height / 2) - height / 2,
        width,
        height,
      ]);
      const side = [this.#sides.get(owner) ?? 0, 0, 1, 2, 3].find((choice) => this.#isFree(boxOn(choice), room));
      if (side === undefined) continue;
      this.#sides.set(owner, side);
      const box = boxOn(side);
      this.#taken.push(box);
      pen.moveTo([box[0] + width / 2, box[1] + height / 2]);
      pen.plate(width, height, { fill: ground ?? pen.palette.floor, fillOpacity: ground ? 1 : 0.8 });
      pen.write(text, ground ? inkOn(ground) : pen.palette.ink);
    }
    this.#labels = [];
    this.#taken = [];
  }

  /**
   * @param {Box} box
   * @param {{width: number, height: number}} room
   */
  #isFree([x, y, width, height], room) {
    const isInView = x >= 0 && y >= 0 && x + width <= room.width && y + height <= room.height;
    return isInView && !this.#taken.some(([left, top, across, down]) =>
      x < left + across && left < x + width && y < top + down && top < y + height);
  }
}
