import { blankContext, element } from './dom.js';
import { unpackSeries } from './packing.js';

/** @import { Heat, Point } from './types.js' */

/** Evenly spaced colours of viridis, by Stéfan van der Walt and Nathaniel Smith (CC0). */
export const heatStops = [
  '#440154', '#472d7b', '#3b528b', '#2c728e', '#21918c', '#28ae80', '#5ec962', '#addc30', '#fde725',
];

/**
 * The scale's colours, as RGBA bytes.
 * @param {number} count
 */
function heatShades(count) {
  const context = blankContext(element('canvas'), count, 1);
  const gradient = context.createLinearGradient(0, 0, count, 0);
  heatStops.forEach((colour, index) => gradient.addColorStop(index / (heatStops.length - 1), colour));
  context.fillStyle = gradient;
  context.fillRect(0, 0, count, 1);
  return context.getImageData(0, 0, count, 1).data;
}

/** A pixel for each cell. What is never seen is clear, and has an outline instead. */
export class HeatMap {
  #percents;

  /** @param {Heat} heat */
  constructor(heat) {
    this.#percents = unpackSeries(heat.percents);
    this.box = heat.box;
    this.highest = this.#percents.reduce((most, percent) => Math.max(most, percent), 1);
    this.canvas = element('canvas');

    const context = blankContext(this.canvas, heat.columns, this.#percents.length / heat.columns);
    const pixels = context.createImageData(this.canvas.width, this.canvas.height);
    const shades = heatShades(this.highest);
    this.#percents.forEach((percent, cell) => {
      if (percent > 0) pixels.data.set(shades.subarray(4 * (percent - 1), 4 * percent), 4 * cell);
    });
    context.putImageData(pixels, 0, 0);
    this.neverSeen = this.#outlineUnseen();
  }

  /** A rectangle for each stretch of a row. */
  #outlineUnseen() {
    const { width, height } = this.canvas;
    const [left, top] = this.box;
    const side = this.box[2] / width;
    const path = new Path2D();
    for (let row = 0; row < height; ++row) {
      const cells = this.#percents.subarray(row * width, (row + 1) * width);
      for (let start = cells.indexOf(0), end = 0; start >= 0; start = cells.indexOf(0, end)) {
        for (end = start; cells[end] === 0;) ++end;
        path.rect(left + start * side, top + row * side, (end - start) * side, side);
      }
    }
    return path;
  }

  /**
   * Of the time that the place is seen; -1 off the floor.
   * @param {Point} place
   */
  percentAt([x, y]) {
    const { width, height } = this.canvas;
    const column = Math.floor(((x - this.box[0]) / this.box[2]) * width);
    const row = Math.floor(((y - this.box[1]) / this.box[3]) * height);
    return column < 0 || column >= width ? -1 : (this.#percents[row * width + column] ?? -1);
  }
}
