/** @import { Palette } from './palette.js' */
/** @import { Point } from './types.js' */

/**
 * @typedef {object} Look
 * @property {string | CanvasGradient | CanvasPattern} [fill]
 * @property {number} [fillOpacity]
 * @property {CanvasFillRule} [rule]
 * @property {string} [stroke]
 * @property {number} [strokeOpacity]
 * @property {number} [width] In pixels, as are the dashes.
 * @property {number[]} [dashes]
 */

/** Draws on a canvas, with lines and text that keep their size in pixels at any zoom. */
export class Pen {
  #scale = 1;

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Palette} palette
   * @param {number} size Of marks and text: less than 1 where the level is drawn small.
   */
  constructor(context, palette, size = 1) {
    this.context = context;
    this.palette = palette;
    this.size = size;
    this.moveTo([0, 0]);
  }

  /**
   * Sets the origin, the scale and the turn of what is drawn next.
   * @param {Point} pixel
   */
  moveTo([x, y], scale = 1, degrees = 0) {
    this.#scale = scale;
    this.context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, x * devicePixelRatio, y * devicePixelRatio);
    this.context.scale(scale, scale);
    this.context.rotate((degrees * Math.PI) / 180);
    return this;
  }

  /**
   * @param {Path2D} path
   * @param {Look} look
   */
  draw(path, { fill, fillOpacity = 1, rule = 'nonzero', stroke, strokeOpacity = 1, width = 1, dashes = [] }) {
    const { context } = this;
    if (fill) {
      context.globalAlpha = fillOpacity;
      context.fillStyle = fill;
      context.fill(path, rule);
    }
    if (stroke) {
      context.globalAlpha = strokeOpacity;
      context.strokeStyle = stroke;
      context.lineWidth = width / this.#scale;
      context.setLineDash(dashes.map((dash) => dash / this.#scale));
      context.stroke(path);
    }
    context.globalAlpha = 1;
    return this;
  }

  /**
   * @param {number} radius
   * @param {Look} look
   */
  circle(radius, look) {
    const path = new Path2D();
    path.arc(0, 0, radius, 0, 2 * Math.PI);
    return this.draw(path, look);
  }

  /**
   * Centred on the origin.
   * @param {number} width
   * @param {number} height
   * @param {Look} look
   */
  plate(width, height, look, rounding = height / 2) {
    const path = new Path2D();
    path.roundRect(-width / 2, -height / 2, width, height, rounding);
    return this.draw(path, look);
  }

  /** @param {number} pixels */
  font(pixels, weight = 500) {
    this.context.font = `${weight} ${pixels}px system-ui, sans-serif`;
    return this;
  }

  /**
   * Centred on the origin.
   * @param {string} text
   * @param {string} colour
   */
  write(text, colour, opacity = 1) {
    Object.assign(this.context, { textAlign: 'center', textBaseline: 'middle' });
    this.context.fillStyle = colour;
    this.context.globalAlpha = opacity;
    this.context.fillText(text, 0, 0.5);
    this.context.globalAlpha = 1;
    return this;
  }
}
