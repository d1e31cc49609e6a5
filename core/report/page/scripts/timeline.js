// The play button, the scrubber and the lanes behind it.

import { byId, element, roundStep, secondsText, setLabel, word } from './dom.js';

/** @import { Playback } from './playback.js' */
/** @import { GuardTrack, Recording } from './recording.js' */
/** @import { RunEvent } from './types.js' */

const mostGuardLanes = 4;

/** @param {RunEvent} event */
function isNotable({ kind }) {
  return kind !== 'door' && kind !== 'state';
}

/**
 * @param {HTMLElement} node
 * @param {Recording} recording
 * @param {number} from In seconds.
 * @param {number} [to]
 */
function placeInLane(node, recording, from, to) {
  node.style.left = `${100 * recording.shareOf(from)}%`;
  if (to !== undefined) node.style.width = `${100 * (recording.shareOf(to) - recording.shareOf(from))}%`;
  return node;
}

/**
 * When each leg of a way may be set out on. Windows that overlap take turns on two lanes.
 * @param {Recording} recording
 */
function windowLanes(recording) {
  const lanes = [element('div', 'lane bands'), element('div', 'lane bands')];
  let firstIsFreeFrom = 0;
  recording.run.way?.legs.forEach(({ window }, index) => {
    if (!window) return;
    const fitsFirst = window[0] >= firstIsFreeFrom;
    if (fitsFirst) firstIsFreeFrom = window[1];
    lanes[fitsFirst ? 0 : 1].append(placeInLane(element('div', 'window', String(index + 1)), recording, ...window));
  });
  const used = lanes.filter((lane) => lane.hasChildNodes());
  return used.length ? [element('div', 'lane title', word('When to go')), ...used] : [];
}

/**
 * A band for each spell out of its first state.
 * @param {GuardTrack} guard
 * @param {Recording} recording
 */
function stateLane(guard, recording) {
  const lane = element('div', 'lane bands');
  let start = 0;
  guard.state.forEach((state, index) => {
    if (guard.state[index + 1] === state) return;
    const [from, to] = [start, index + 1].map((frame) => recording.secondsOf(guard.first + frame));
    start = index + 1;
    if (state === 0) return;
    const band = lane.appendChild(placeInLane(element('div'), recording, from, to));
    band.style.setProperty('--tone', guard.states[state].colour);
  });
  lane.append(element('div', 'title', guard.name));
  return lane;
}

/**
 * @param {Recording} recording
 * @param {number} width In pixels.
 */
function rulerLane(recording, width) {
  const lane = element('div', 'lane ruler');
  const { start, seconds: end } = recording.run;
  const step = roundStep(Math.max(1, (56 * (end - start)) / Math.max(width, 100)));
  for (let seconds = Math.ceil(start / step) * step; seconds <= end; seconds += step) {
    lane.append(placeInLane(element('div', '', word('{0} s', seconds)), recording, seconds));
  }
  return lane;
}

/** @param {Recording} recording */
function fillLanes(recording) {
  const lanes = byId('lanes');
  const roused = recording.guards.filter(({ state }) => state.some((number) => number !== 0));
  const marks = recording.run.events.filter(isNotable).map(({ kind, seconds }) =>
    placeInLane(element('div', kind), recording, seconds));
  lanes.replaceChildren(
    ...windowLanes(recording),
    ...roused.slice(0, mostGuardLanes).map((guard) => stateLane(guard, recording)),
    element('div', 'lane track', ...marks),
    rulerLane(recording, lanes.clientWidth),
  );
}

/**
 * What has just happened, over the map.
 * @param {Playback} playback
 */
function showCaption({ recording, seconds: now }) {
  const caption = byId('caption');
  const event = recording.run.events.findLast((one) => one.seconds <= now + 1e-6 && isNotable(one));
  caption.hidden = !event || now - event.seconds > 1.6;
  caption.className = event?.kind ?? '';
  caption.textContent = event?.text ?? '';
}

/** @param {Playback} playback */
export function connectTimeline(playback) {
  const scrub = /** @type {HTMLInputElement} */ (byId('scrub'));
  const speed = /** @type {HTMLSelectElement} */ (byId('speed'));
  const play = byId('play');
  play.addEventListener('click', () => playback.setPlaying(!playback.isPlaying));
  scrub.addEventListener('input', () => playback.seek(scrub.valueAsNumber));
  speed.addEventListener('change', () => (playback.speed = Number(speed.value)));
  addEventListener('resize', () => fillLanes(playback.recording));

  playback.follow('run', () => {
    scrub.max = String(playback.recording.lastFrame);
    fillLanes(playback.recording);
  });
  playback.follow('frame', () => {
    const time = secondsText(playback.seconds);
    scrub.value = String(playback.frame);
    scrub.setAttribute('aria-valuetext', time);
    byId('clock').textContent = time;
    byId('lanes').style.setProperty('--played', String(playback.recording.shareOf(playback.seconds)));
    showCaption(playback);
  });
  playback.follow('playing', () => {
    setLabel(play, playback.isPlaying ? word('Pause') : word('Play'));
    play.querySelector('use')?.setAttribute('href', playback.isPlaying ? '#icon-pause' : '#icon-play');
  });
}
