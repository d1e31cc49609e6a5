// The choice of run, and its steps or events.

import { byId, element, secondsText } from './dom.js';

/** @import { Playback } from './playback.js' */
/** @import { Run } from './types.js' */
/** @typedef {{seconds: number, parts: (Node | string)[]}} Moment */

/** A list in which each row goes to its moment, and the latest one is marked. */
class MomentList {
  #list;
  #playback;
  /** @type {{seconds: number, button: HTMLElement}[]} */
  #rows = [];
  /** @type {HTMLElement | undefined} */
  #current;

  /**
   * @param {HTMLElement} list
   * @param {Playback} playback
   */
  constructor(list, playback) {
    this.#list = list;
    this.#playback = playback;
    playback.follow('frame', () => this.#markLatest());
  }

  /** @param {Moment[]} moments */
  fill(moments) {
    this.#rows = moments.map(({ seconds, parts }) => {
      const button = element('button', '', ...parts);
      button.addEventListener('click', () => {
        this.#playback.seekTime(seconds);
        this.#mark(button);
      });
      return { seconds, button };
    });
    this.#list.replaceChildren(...this.#rows.map(({ button }) => element('li', '', button)));
    this.#markLatest();
  }

  #markLatest() {
    const latest = this.#rows.findLast(({ seconds }) => seconds <= this.#playback.seconds + 1e-6)?.button;
    if (latest === this.#current) return;
    this.#mark(latest);
    // Only the list's own scrolling, so that the page stays where the reader put it.
    if (latest && this.#playback.isPlaying) this.#list.scrollTop = latest.offsetTop - this.#list.clientHeight / 2;
  }

  /** @param {HTMLElement | undefined} button */
  #mark(button) {
    this.#current?.removeAttribute('aria-current');
    this.#current = button;
    button?.setAttribute('aria-current', 'step');
  }
}

/**
 * @param {Run[]} runs
 * @param {Playback} playback
 */
export function connectRunPanel(runs, playback) {
  const choices = runs.map(({ name }, index) => {
    const choice = Object.assign(element('input'), { type: 'radio', name: 'run' });
    choice.addEventListener('change', () => playback.choose(index));
    byId('runs').append(element('label', '', choice, name));
    return choice;
  });
  byId('runs').hidden = runs.length === 1;
  const steps = new MomentList(byId('steps'), playback);
  const events = new MomentList(byId('events'), playback);

  playback.follow('run', () => {
    const { run } = playback.recording;
    choices[playback.runIndex].checked = true;
    byId('run-summary').textContent = run.summary;
    Object.assign(byId('run-caution'), { hidden: !run.caution, textContent: run.caution });
    let legs = 0;
    steps.fill((run.way?.steps ?? []).map(({ text, seconds, isLeg }) => ({
      seconds,
      parts: [element('span', 'bullet', ...(isLeg ? [String(++legs)] : [])), element('span', '', text)],
    })));
    events.fill(run.events.map(({ kind, text, seconds }) => ({
      seconds,
      parts: [element('time', '', secondsText(seconds)), element('span', `bullet ${kind}`), element('span', '', text)],
    })));
    Object.assign(byId('events-box'), { hidden: run.events.length === 0, open: !run.way });
  });
}
