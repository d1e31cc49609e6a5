// The data that core/report/data writes. Places are in the page's own coordinates, and times are seconds.

/**
 * @typedef {[number, number]} Point
 * @typedef {[number, number, number, number]} Box x, y, width and height.
 * @typedef {string} Series Whole numbers, for unpackSeries().
 * @typedef {string} Shape Outlines, for unpackShape().
 * @typedef {{at: Point, radius: number}} Disc
 */

/**
 * @typedef {object} Report
 * @property {Record<string, string>} words The page's own, in the report's language.
 * @property {{label: string, value: string, detail: string, tone: string}[]} figures
 * @property {Level} level
 * @property {Art[]} art From the back to the front.
 * @property {Run[]} runs The last has no player.
 * @property {Shape[]} shapes Runs and scenes refer to these by number.
 * @property {Scene[]} scenes
 * @property {Rating} [rating]
 * @property {Heat} [heat]
 * @property {{problems: Problem[], assumed: string}} [checks]
 * @property {string[]} leftOut
 */

/**
 * @typedef {'wall' | 'fence' | 'curtain'} WallKind
 * @typedef {'safe' | 'dark' | 'cover' | 'noisy' | 'room'} ZoneKind
 * @typedef {'key' | 'loot' | 'switch' | 'lure'} ItemRole
 *
 * @typedef {object} Level
 * @property {number} unit The length of one of the level's units.
 * @property {Box} bounds
 * @property {Disc} [start]
 * @property {Disc} [goal]
 * @property {{kind: WallKind, solids: Shape, lines: Shape}[]} walls
 * @property {{shape: Shape, locked: boolean, key?: number}[]} doors
 * @property {{name: string, kind: ZoneKind, shape: Shape, box: Box}[]} zones
 * @property {Disc[]} lights
 * @property {{name: string, role: ItemRole, at: Point}[]} items
 * @property {{shape: Shape, waypoints: Shape}[]} routes
 */

/**
 * @typedef {{name: string, url: string, colourKey?: number}} ArtImage
 *
 * @typedef {object} Sprite
 * @property {number} image
 * @property {Box} source Empty for the whole image.
 * @property {[number, number, number, number, number, number]} transform
 * @property {number} tint 0xAARRGGBB.
 *
 * @typedef {object} Art
 * @property {boolean} isMap Or else a floor plan.
 * @property {ArtImage[]} images
 * @property {Sprite[]} sprites
 * @property {Series} stamps The sprite of each.
 * @property {Series} x
 * @property {Series} y
 * @property {number} precision What x and y were multiplied by.
 */

/**
 * The doors, lights and items at some moments. Each string has a letter for each of them.
 * @typedef {object} Scene
 * @property {string} doors 1 if open.
 * @property {string} lights 1 if on.
 * @property {string} items Available, waiting, taken or running, by its first letter.
 * @property {Series} lit The shape of each light.
 * @property {number} dark
 */

/**
 * Each series has a value for each frame from `first` on.
 * @typedef {{name: string, radius: number, first: number, x: Series, y: Series, heading: Series}} Body
 *
 * @typedef {object} GuardFields
 * @property {number} [route]
 * @property {boolean} isFixed
 * @property {{name: string, colour: string}[]} states
 * @property {Series} state
 * @property {Series} flags 1: sees the player. 2: hears the player. 4: switched off.
 * @property {Series} suspicion In percent.
 * @property {Series} sight Shapes, relative to the guard.
 * @property {Series} nearSight
 * @property {Series} hearing
 *
 * @typedef {Body & GuardFields} Guard
 * @typedef {{kind: string, seconds: number, text: string, at: Point, range: number}} RunEvent
 * @typedef {{at: Point, departs: number, window?: [number, number]}} Leg
 *
 * @typedef {object} Run
 * @property {string} name
 * @property {string} summary
 * @property {number} start The time of its first frame.
 * @property {number} seconds And of its last.
 * @property {string} [caution]
 * @property {number} frameSeconds The last frame may come sooner.
 * @property {Series} scene
 * @property {Body} [player]
 * @property {Guard[]} guards
 * @property {Body[]} vehicles
 * @property {RunEvent[]} events
 * @property {{steps: {text: string, seconds: number, isLeg: boolean}[], legs: Leg[]}} [way]
 */

/**
 * @typedef {object} Rating
 * @property {string[]} lines
 * @property {string} convention
 * @property {string} assumed
 * @property {{at: Point, seconds: number}} [bottleneck] On the first way.
 * @property {Point} [nearest] With no way: how far the player gets.
 *
 * @typedef {object} Heat
 * @property {Box} box
 * @property {number} columns
 * @property {Series} percents Of the time that each cell is seen; -1 off the floor.
 * @property {string} summary
 * @property {string} assumed
 *
 * @typedef {{isError: boolean, text: string, at?: Point, seconds?: number}} Problem
 */

export {};
