import { paintAgents } from './agents.js';
import { blankContext, byId, clamp, word } from './dom.js';
import { LabelLayout } from './labels.js';
import { readPalette } from './palette.js';
import { Pen } from './pen.js';
import { ShapeCache } from './recording.js';
import { SceneryPainter } from './scenery.js';
import { Viewport } from './viewport.js';

/** @import { ArtPicture } from './art.js' */
/** @import { HeatMap } from './heat.js' */
/** @import { Playback } from './playback.js' */
/** @import { Point, Report, Scene } from './types.js' */

/**
 * @typedef {'heat' | 'sight' | 'hearing' | 'way' | 'routes' | 'names' | 'art' | 'problems'} Layer
 *
 * @typedef {object} Frame All that drawing needs.
 * @property {Pen} pen
 * @property {Viewport} view
 * @property {Report} report
 * @property {Playback} playback
 * @property {Scene} scene
 * @property {ShapeCache} shapes
 * @property {Record<Layer, boolean>} layers
 * @property {boolean} isOverArt Whether a map's own art is drawn.
 * @property {Point | null} focus A place that the reader has asked to see.
 */

/** The level on two canvases: one for the scenery, which is seldom drawn again, and one for what moves. */
export class LevelMap extends EventTarget {
  /** @type {Record<Layer, boolean>} */
  layers = { heat: false, sight: true, hearing: true, way: true, routes: true, names: true, art: true, problems: true };
  #report;
  #playback;
  #shapes;
  #scenery;
  #labels = new LabelLayout();
  #palette = readPalette();
  /** @type {Scene | null} */
  #paintedScene = null;
  /** @type {Point | null} */
  #focus = null;
  #isPaintDue = false;

  /**
   * @param {Report} report
   * @param {Playback} playback
   * @param {ArtPicture[]} art
   * @param {HeatMap} [heat]
   */
  constructor(report, playback, art, heat) {
    super();
    const surface = byId('map');
    const { bounds } = report.level;
    surface.style.setProperty('--aspect', String(bounds[2] / bounds[3]));
    this.#report = report;
    this.#playback = playback;
    this.#shapes = new ShapeCache(report.shapes);
    this.#scenery = new SceneryPainter(report.level, art, heat);
    this.view = new Viewport(surface, bounds);
    this.layers.names = this.view.width > 500;
    this.view.addEventListener('change', () => this.repaint());
    playback.follow('frame', () => {
      this.#focus = null;
      this.#paintSoon();
    });
    if (heat) this.#offerProbe(surface, heat);
  }

  /**
   * Sends `layers`.
   * @param {Layer} layer
   * @param {boolean} isShown
   */
  show(layer, isShown) {
    this.layers[layer] = isShown;
    this.repaint();
    this.dispatchEvent(new Event('layers'));
  }

  /**
   * Rings the place until the moment changes.
   * @param {Point} place
   */
  pointOut(place) {
    this.#focus = place;
    this.view.centreOn(place);
  }

  /** The scenery too, in the theme as it now is. */
  repaint() {
    this.#paintedScene = null;
    this.#paintSoon();
  }

  #paintSoon() {
    if (this.#isPaintDue) return;
    this.#isPaintDue = true;
    queueMicrotask(() => {
      this.#isPaintDue = false;
      this.#paint();
    });
  }

  #paint() {
    const scene = this.#report.scenes[this.#playback.recording.scenes[this.#playback.frame]];
    if (scene !== this.#paintedScene) {
      this.#palette = readPalette();
      this.#scenery.paint(this.#frameOn('scenery', scene));
      this.#paintedScene = scene;
    }
    paintAgents(this.#frameOn('agents', scene), this.#labels);
  }

  /**
   * @param {string} id
   * @param {Scene} scene
   * @returns {Frame}
   */
  #frameOn(id, scene) {
    const { view, layers } = this;
    const { bounds } = this.#report.level;
    const canvas = /** @type {HTMLCanvasElement} */ (byId(id));
    const context = blankContext(canvas, view.width * devicePixelRatio, view.height * devicePixelRatio);
    Object.assign(canvas.style, { width: `${view.width}px`, height: `${view.height}px` });
    const pen = new Pen(context, this.#palette, clamp((Math.max(bounds[2], bounds[3]) * view.scale) / 600, 0.65, 1));
    return {
      pen, view, layers, scene, isOverArt: layers.art && this.#report.art.some(({ isMap }) => isMap),
      report: this.#report, playback: this.#playback, shapes: this.#shapes, focus: this.#focus,
    };
  }

  /**
   * @param {HTMLElement} surface
   * @param {HeatMap} heat
   */
  #offerProbe(surface, heat) {
    const probe = byId('probe');
    const read = (/** @type {PointerEvent} */ event) => {
      const percent = this.layers.heat ? heat.percentAt(this.view.toPlace(this.view.pixelOf(event))) : -1;
      probe.hidden = percent < 0;
      probe.textContent = percent > 0 ? word('Seen {0}% of the time', percent) : word('Never seen');
    };
    surface.addEventListener('pointermove', read);
    surface.addEventListener('pointerdown', read);
    surface.addEventListener('mouseleave', () => (probe.hidden = true));
    this.addEventListener('layers', () => (probe.hidden = true));
  }
}
