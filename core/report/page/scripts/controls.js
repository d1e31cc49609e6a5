// The layers' switches, the zoom, the theme, the keys and the address.

import { byId, element, word } from './dom.js';

/** @import { Layer, LevelMap } from './map.js' */
/** @import { Playback } from './playback.js' */
/** @import { Report } from './types.js' */

const zoomFactor = 1.6;

/**
 * @param {Report} report
 * @param {LevelMap} map
 */
export function connectLayers({ heat, runs, level, art, checks }, map) {
  /** @type {[Layer, string, unknown][]} */
  const layers = [
    ['heat', word('Heat map'), heat],
    ['sight', word('Sight'), runs[0].guards.length],
    ['hearing', word('Hearing'), runs[0].guards.some(({ hearing }) => /[^A]/.test(hearing))],
    ['way', word('Way'), runs[0].player],
    ['routes', word('Routes'), level.routes.length],
    ['names', word('Names'), true],
    ['art', word('Art'), art.length],
    ['problems', word('Problems'), checks?.problems.some(({ at }) => at)],
  ];
  for (const [layer, name] of layers.filter(([, , isPresent]) => isPresent)) {
    const button = byId('layers').appendChild(element('button', '', name));
    const refresh = () => button.setAttribute('aria-pressed', String(map.layers[layer]));
    button.addEventListener('click', () => map.show(layer, !map.layers[layer]));
    map.addEventListener('layers', refresh);
    refresh();
  }
}

/** @param {LevelMap} map */
export function connectZoom({ view }) {
  byId('zoom-in').addEventListener('click', () => view.zoomBy(zoomFactor));
  byId('zoom-out').addEventListener('click', () => view.zoomBy(1 / zoomFactor));
  byId('zoom-fit').addEventListener('click', () => view.zoomBy(0));
  const refresh = () => ['zoom-out', 'zoom-fit'].forEach((id) => byId(id).toggleAttribute('disabled', view.zoom === 1));
  view.addEventListener('change', refresh);
  refresh();
}

/**
 * Follows the system until the reader chooses. The document gets `theme` at each change.
 */
export function connectTheme() {
  const { dataset } = document.documentElement;
  const system = matchMedia('(prefers-color-scheme: dark)');
  const apply = (/** @type {boolean} */ isDark) => {
    dataset.theme = isDark ? 'dark' : 'light';
    document.dispatchEvent(new Event('theme'));
  };
  system.addEventListener('change', () => apply(system.matches));
  byId('theme').addEventListener('click', () => apply(dataset.theme !== 'dark'));
  apply(system.matches);
}

/**
 * @param {Playback} playback
 * @param {LevelMap} map
 */
export function connectKeys(playback, { view }) {
  // A control that was only clicked would otherwise keep Space and the arrows to itself.
  addEventListener('click', ({ detail }) => {
    const focused = document.activeElement;
    if (detail === 0 || !(focused instanceof HTMLElement)) return;
    if (focused.matches('button, summary, [type=radio]')) focused.blur();
  });
  addEventListener('keydown', (event) => {
    const { key, target, shiftKey } = event;
    const isOn = (/** @type {string} */ selector) => target instanceof Element && target.matches(selector);
    if (event.ctrlKey || event.metaKey || event.altKey || isOn('select')) return;
    const across = Number(key === 'ArrowRight') - Number(key === 'ArrowLeft');
    const down = Number(key === 'ArrowDown') - Number(key === 'ArrowUp');
    const stride = shiftKey ? 1 : Math.ceil(1 / playback.recording.run.frameSeconds - 1e-6);

    if (key === ' ' && !isOn('button, summary')) playback.setPlaying(!playback.isPlaying);
    else if ((across || down) && isOn('#map.zoomed')) view.panBy(-60 * across, -60 * down);
    else if (across && !isOn('[type=radio]')) playback.seek(playback.frame + across * stride);
    else if (key === '+' || key === '=') view.zoomBy(zoomFactor);
    else if (key === '-') view.zoomBy(1 / zoomFactor);
    else if (key === '0') view.zoomBy(0);
    else return;
    event.preventDefault();
  });
}

/**
 * Keeps a paused moment in the address, as #run=1&t=9.6, so that a link can name it. Returns whether this one does.
 * @param {Report} report
 * @param {Playback} playback
 */
export function connectAddress({ runs }, playback) {
  const read = () => {
    const fields = new URLSearchParams(location.hash.slice(1));
    const run = Number(fields.get('run')) - 1;
    if (!runs[run]) return false;
    playback.choose(run);
    playback.seekTime(Number(fields.get('t')) || 0);
    return true;
  };
  const write = () => {
    const seconds = Math.floor(playback.seconds * 1000) / 1000;
    const address = new URL(location.href);
    address.hash = playback.isPlaying ? '' : `run=${playback.runIndex + 1}&t=${seconds}`;
    try {
      history.replaceState(null, '', address);
    } catch {
      // A preview in a sandboxed frame has no address of its own.
    }
  };
  const isNamed = read();
  let timer = 0;
  // Browsers limit how often the address may change, and a scrub would pass that.
  const writeSoon = () => {
    clearTimeout(timer);
    timer = window.setTimeout(write, 300);
  };
  addEventListener('hashchange', read);
  playback.addEventListener('playing', writeSoon);
  playback.addEventListener('run', writeSoon);
  return isNamed;
}
