// The key figures, the rating, the problems, the heat map's scale and what was left out.

import { byId, element, word } from './dom.js';
import { heatStops } from './heat.js';

/** @import { HeatMap } from './heat.js' */
/** @import { LevelMap } from './map.js' */
/** @import { Playback } from './playback.js' */
/** @import { Point, Problem, Rating, Report } from './types.js' */
/** @typedef {(place: Point | undefined, run: number, seconds?: number) => void} Visit */

/**
 * @param {string} id
 * @param {HTMLElement[]} parts
 */
function fillSection(id, parts) {
  byId(id).append(...parts);
  byId(id).hidden = parts.length === 0;
}

/**
 * @param {string} text
 * @param {() => void} act
 */
function actionButton(text, act) {
  const button = element('button', 'action', text);
  button.addEventListener('click', act);
  return button;
}

/**
 * @param {Rating} rating
 * @param {number} firstWay
 * @param {Visit} visit
 */
function ratingParts({ lines, bottleneck, nearest, assumed, convention }, firstWay, visit) {
  /** @type {HTMLElement[]} */
  const parts = lines.map((line, index) => element('p', index === 0 ? 'lead' : '', line));
  if (bottleneck) {
    parts.push(actionButton(word('Show the bottleneck'), () => visit(bottleneck.at, firstWay, bottleneck.seconds)));
  }
  if (nearest) parts.push(actionButton(word('Show how far the player gets'), () => visit(nearest, 0)));
  return [...parts, element('p', 'small', assumed), element('p', 'small', convention)];
}

/**
 * @param {Problem[]} problems
 * @param {number} guardsAlone
 * @param {Visit} visit
 */
function problemList(problems, guardsAlone, visit) {
  if (problems.length === 0) return element('p', '', word('The checks found none.'));
  return element('ol', 'moments', ...problems.map(({ isError, text, at, seconds }, index) => {
    const row = element(
      at || seconds !== undefined ? 'button' : 'div',
      '',
      element('span', `bullet ${isError ? 'danger' : 'caution'}`, String(index + 1)),
      element('span', '', element('b', '', isError ? word('Error:') : word('Warning:')), ' ', text),
    );
    row.addEventListener('click', () => visit(at, guardsAlone, seconds));
    return element('li', '', row);
  }));
}

/**
 * @param {HeatMap} heat
 * @param {LevelMap} map
 */
function heatParts(heat, map) {
  const bar = element('div');
  bar.style.background = `linear-gradient(to right, ${heatStops.join()})`;
  const toggle = actionButton(word('Show on the map'), () => map.show('heat', !map.layers.heat));
  map.addEventListener('layers', () => {
    toggle.textContent = map.layers.heat ? word('Hide from the map') : word('Show on the map');
  });
  return [
    element('div', 'scale small', '1%', bar, `${heat.highest}%`),
    element('p', 'small', word('The share of the time that each place is seen. Hatched floor is never seen.')),
    toggle,
  ];
}

/**
 * @param {Report} report
 * @param {Playback} playback
 * @param {LevelMap} map
 * @param {HeatMap} [heat]
 */
export function showFindings(report, playback, map, heat) {
  const { figures, rating, checks, runs, leftOut } = report;
  /** @type {Visit} */
  const visit = (place, run, seconds) => {
    if (seconds !== undefined) playback.choose(run);
    playback.seekTime(seconds ?? playback.seconds);
    if (place) map.pointOut(place);
    byId('map').scrollIntoView({ block: 'nearest' });
  };

  byId('figures').append(...figures.map(({ label, value, detail, tone }) => element(
    'div',
    '',
    element('dt', '', label),
    element('dd', '', value, ...(detail ? [element('span', `pill ${tone}`, detail)] : [])),
  )));
  if (rating) fillSection('rating', ratingParts(rating, runs.findIndex(({ way }) => way), visit));
  if (checks) {
    const list = problemList(checks.problems, runs.length - 1, visit);
    fillSection('problems', [list, element('p', 'small', checks.assumed)]);
  }
  if (report.heat && heat) {
    const { summary, assumed } = report.heat;
    fillSection('heat', [element('p', '', summary), ...heatParts(heat, map), element('p', 'small', assumed)]);
  }
  fillSection('left-out', leftOut.map((line) => element('p', '', line)));
}
