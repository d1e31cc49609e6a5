import { pathOf, unpackSeries } from './packing.js';

/** @import { Body, Guard, Point, Run, Shape } from './types.js' */

/** Where one body is in each frame. */
export class Track {
  /** @param {Body} body */
  constructor(body) {
    this.name = body.name;
    this.radius = body.radius;
    this.first = body.first;
    this.x = unpackSeries(body.x);
    this.y = unpackSeries(body.y);
    this.heading = unpackSeries(body.heading);
  }

  /**
   * Null before it appears.
   * @param {number} frame
   * @returns {{at: Point, heading: number} | null}
   */
  poseAt(frame) {
    const index = frame - this.first;
    return index < 0 ? null : { at: [this.x[index], this.y[index]], heading: this.heading[index] };
  }

  /** @param {number} frame */
  trailUntil(frame) {
    const trail = new Path2D();
    for (let index = 0; index <= Math.min(frame - this.first, this.x.length - 1); ++index) {
      // Minutes of standing still would take a browser seconds to stroke.
      const hasMoved = this.x[index] !== this.x[index - 1] || this.y[index] !== this.y[index - 1];
      if (hasMoved) trail.lineTo(this.x[index], this.y[index]);
    }
    return trail;
  }
}

export class GuardTrack extends Track {
  /** @param {Guard} guard */
  constructor(guard) {
    super(guard);
    this.route = guard.route;
    this.isFixed = guard.isFixed;
    this.states = guard.states;
    this.state = unpackSeries(guard.state);
    this.flags = unpackSeries(guard.flags);
    this.suspicion = unpackSeries(guard.suspicion);
    this.sight = unpackSeries(guard.sight);
    this.nearSight = unpackSeries(guard.nearSight);
    this.hearing = unpackSeries(guard.hearing);
  }

  /** @param {number} frame */
  viewAt(frame) {
    const pose = this.poseAt(frame);
    const index = frame - this.first;
    return pose && {
      ...pose,
      track: this,
      state: this.states[this.state[index]],
      isRoused: this.state[index] !== 0,
      sees: (this.flags[index] & 1) !== 0,
      hears: (this.flags[index] & 2) !== 0,
      isOff: (this.flags[index] & 4) !== 0,
      suspicion: this.suspicion[index] / 100,
      sight: this.sight[index],
      nearSight: this.nearSight[index],
      hearing: this.hearing[index],
    };
  }
}

/** @typedef {NonNullable<ReturnType<GuardTrack['viewAt']>>} GuardView */

/** A run, unpacked. Nothing is worked out between its frames. */
export class Recording {
  /** @param {Run} run */
  constructor(run) {
    this.run = run;
    this.scenes = unpackSeries(run.scene);
    this.lastFrame = this.scenes.length - 1;
    this.player = run.player && new Track(run.player);
    this.wholeTrail = this.player?.trailUntil(Infinity) ?? new Path2D();
    this.guards = run.guards.map((guard) => new GuardTrack(guard));
    this.vehicles = run.vehicles.map((vehicle) => new Track(vehicle));
  }

  /** @param {number} frame */
  secondsOf(frame) {
    return Math.min(this.run.start + frame * this.run.frameSeconds, this.run.seconds);
  }

  /**
   * The first that shows what has happened by then.
   * @param {number} seconds
   */
  frameOf(seconds) {
    return Math.min(Math.ceil((seconds - this.run.start) / this.run.frameSeconds - 1e-6), this.lastFrame);
  }

  /**
   * How far along the timeline that is, from 0 to 1.
   * @param {number} seconds
   */
  shareOf(seconds) {
    return (seconds - this.run.start) / (this.run.seconds - this.run.start || 1);
  }
}

/** The report's shapes as paths, each made when it is first drawn. */
export class ShapeCache {
  /** @type {Map<number, Path2D>} */
  #paths = new Map();
  #shapes;

  /** @param {Shape[]} shapes */
  constructor(shapes) {
    this.#shapes = shapes;
  }

  /** @param {number} number */
  get(number) {
    const mostKept = 20000;
    if (this.#paths.size > mostKept) this.#paths.clear();
    const path = this.#paths.get(number) ?? pathOf(this.#shapes[number]);
    this.#paths.set(number, path);
    return path;
  }
}
