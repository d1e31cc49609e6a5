import { clamp } from './dom.js';
import { Recording } from './recording.js';

/** @import { Run } from './types.js' */

/** The run in view, and its moment. It sends `run`, `frame` and `playing` as each changes. */
export class Playback extends EventTarget {
  runIndex = 0;
  frame = 0;
  speed = 1;
  isPlaying = false;
  #runs;
  #position = 0; // In frames, with the part of one that has passed.
  #request = 0;

  /** @param {Run[]} runs */
  constructor(runs) {
    super();
    this.#runs = runs;
    this.recording = new Recording(runs[0]);
    this.#rewind();
  }

  get seconds() {
    return this.recording.secondsOf(this.frame);
  }

  /**
   * Calls the listener now too.
   * @param {'run' | 'frame' | 'playing'} change
   * @param {() => void} listener
   */
  follow(change, listener) {
    this.addEventListener(change, listener);
    listener();
  }

  /** @param {number} index */
  choose(index) {
    if (index !== this.runIndex) {
      this.runIndex = index;
      this.recording = new Recording(this.#runs[index]);
      this.frame = 0;
      this.dispatchEvent(new Event('run'));
    }
    this.#rewind();
  }

  /**
   * Pauses there.
   * @param {number} frame
   */
  seek(frame) {
    this.#moveTo(frame);
    this.setPlaying(false);
  }

  /** @param {number} seconds */
  seekTime(seconds) {
    this.seek(this.recording.frameOf(seconds));
  }

  /** @param {boolean} isPlaying */
  setPlaying(isPlaying) {
    cancelAnimationFrame(this.#request);
    this.isPlaying = isPlaying;
    if (isPlaying && this.frame === this.recording.lastFrame) this.#rewind();
    if (isPlaying) this.#request = requestAnimationFrame((now) => this.#advance(now, now));
    this.dispatchEvent(new Event('playing'));
  }

  /**
   * @param {number} before In milliseconds.
   * @param {number} now
   */
  #advance(before, now) {
    // A hidden tab gets no frames, and should come back where it was.
    const elapsed = Math.min(now - before, 250) / 1000;
    const { lastFrame, run, player } = this.recording;
    const position = this.#position + (elapsed * this.speed) / run.frameSeconds;
    if (position >= lastFrame && (player || lastFrame === 0)) {
      this.seek(lastFrame);
      return;
    }
    this.#moveTo(position % lastFrame, false);
    this.#request = requestAnimationFrame((next) => this.#advance(now, next));
  }

  /** To where the player enters, which a bot's replay may put well after the start. */
  #rewind() {
    this.#moveTo(this.recording.player?.first ?? 0);
  }

  /** @param {number} position */
  #moveTo(position, isJump = true) {
    const before = this.frame;
    this.#position = clamp(position, 0, this.recording.lastFrame);
    this.frame = Math.floor(this.#position);
    if (isJump || this.frame !== before) this.dispatchEvent(new Event('frame'));
  }
}
