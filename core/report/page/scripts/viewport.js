import { clamp } from './dom.js';

/** @import { Box, Point } from './types.js' */

/** Which part of the level is in view. It follows drags, pinches and the wheel, and sends `change`. */
export class Viewport extends EventTarget {
  width = 1;
  height = 1;
  zoom = 1; // 1 shows it all.
  #bounds;
  #surface;
  /** @type {Point} */
  #centre = [0, 0];
  /** @type {Map<number, Point>} */
  #pointers = new Map();

  /**
   * @param {HTMLElement} surface
   * @param {Box} bounds
   */
  constructor(surface, bounds) {
    super();
    this.#surface = surface;
    this.#bounds = bounds;
    new ResizeObserver(() => this.#settle()).observe(surface);
    surface.addEventListener('pointerdown', (event) => {
      surface.setPointerCapture(event.pointerId);
      this.#pointers.set(event.pointerId, this.pixelOf(event));
    });
    surface.addEventListener('pointermove', (event) => this.#drag(event));
    surface.addEventListener('lostpointercapture', (event) => this.#pointers.delete(event.pointerId));
    surface.addEventListener('dblclick', (event) => this.zoomBy(2, this.pixelOf(event)));
    surface.addEventListener('wheel', (event) => this.#turnWheel(event), { passive: false });
    this.#settle();
  }

  /** Pixels for each of the page's steps. */
  get scale() {
    const margin = clamp(Math.min(this.width, this.height) / 18 - 8, 6, 30);
    const fitting = Math.min((this.width - 2 * margin) / this.#bounds[2], (this.height - 2 * margin) / this.#bounds[3]);
    return Math.max(fitting, 1e-9) * this.zoom;
  }

  /**
   * @param {Point} place
   * @returns {Point}
   */
  toPixel([x, y]) {
    const { scale } = this;
    return [(x - this.#centre[0]) * scale + this.width / 2, (y - this.#centre[1]) * scale + this.height / 2];
  }

  /**
   * @param {Point} pixel
   * @returns {Point}
   */
  toPlace([x, y]) {
    return [(x - this.width / 2) / this.scale + this.#centre[0], (y - this.height / 2) / this.scale + this.#centre[1]];
  }

  /**
   * @param {MouseEvent} event
   * @returns {Point}
   */
  pixelOf(event) {
    const { left, top } = this.#surface.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  }

  /**
   * @param {number} factor
   * @param {Point} pivot The place under this pixel stays there.
   */
  zoomBy(factor, pivot = [this.width / 2, this.height / 2]) {
    const mostScale = 4; // Beyond this the recording's steps would show.
    const place = this.toPlace(pivot);
    this.zoom = Math.max(1, this.zoom * Math.min(factor, mostScale / this.scale));
    const [x, y] = this.toPixel(place);
    this.panBy(pivot[0] - x, pivot[1] - y);
  }

  /**
   * @param {number} x In pixels.
   * @param {number} y
   */
  panBy(x, y) {
    this.centreOn(this.toPlace([this.width / 2 - x, this.height / 2 - y]));
  }

  /** @param {Point} place */
  centreOn(place) {
    this.#centre = place;
    this.#settle();
  }

  #settle() {
    this.width = this.#surface.clientWidth;
    this.height = this.#surface.clientHeight;
    const within = (/** @type {number} */ axis) => {
      const side = this.#bounds[axis + 2];
      const slack = (side / 2) * (1 - 1 / this.zoom);
      return clamp(this.#centre[axis], side / 2 - slack, side / 2 + slack);
    };
    this.#centre = [within(0), within(1)];
    this.#surface.classList.toggle('zoomed', this.zoom > 1);
    this.dispatchEvent(new Event('change'));
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const from = this.#pointers.get(event.pointerId);
    if (!from) return;
    const to = this.pixelOf(event);
    this.#pointers.set(event.pointerId, to);
    const other = [...this.#pointers.values()].find((pixel) => pixel !== to);
    if (other) {
      const gapTo = (/** @type {Point} */ [x, y]) => Math.max(1, Math.hypot(x - other[0], y - other[1]));
      this.zoomBy(gapTo(to) / gapTo(from), other);
    } else {
      this.panBy(to[0] - from[0], to[1] - from[1]);
    }
  }

  /** @param {WheelEvent} event */
  #turnWheel(event) {
    // Where the page itself scrolls, the plain wheel is for that. A touchpad's pinch comes with Ctrl.
    if (!event.ctrlKey && document.documentElement.scrollHeight > innerHeight) return;
    event.preventDefault();
    this.zoomBy(Math.exp(-clamp(event.deltaY, -30, 30) / 150), this.pixelOf(event));
  }
}
