/** @import { Level } from './types.js' */

const colourNames = /** @type {const} */ ([
  'ink', 'faint', 'floor', 'wall', 'fence', 'curtain', 'route', 'player', 'vehicle', 'focus', 'good', 'caution',
  'danger', 'door', 'cover', 'noise', 'shade', 'glow',
]);

/** @typedef {Record<(typeof colourNames)[number], string>} Palette */

/** Okabe and Ito's palette for colour-blind readers, as in the editor. */
const routeColours = {
  light: ['#0072b2', '#d55e00', '#cc79a7', '#56b4e9', '#e69f00', '#009e73'],
  dark: ['#3399e6', '#f07518', '#db8db8', '#9bd6f7', '#f0b429', '#1cb88c'],
};

export function readPalette() {
  const style = getComputedStyle(document.documentElement);
  return /** @type {Palette} */ (
    Object.fromEntries(colourNames.map((name) => [name, style.getPropertyValue(`--${name}`).trim()]))
  );
}

/** @param {number} route */
export function routeColour(route) {
  const colours = document.documentElement.dataset.theme === 'dark' ? routeColours.dark : routeColours.light;
  return colours[route % colours.length];
}

/**
 * For each item. Keys differ, and lend their colour to their doors.
 * @param {Level} level
 * @param {Palette} palette
 */
export function itemColours(level, palette) {
  const ofKeys = [palette.vehicle, palette.danger, palette.good, palette.curtain, palette.focus];
  const ofOthers = { loot: palette.caution, switch: palette.fence, lure: palette.noise };
  let keys = 0;
  return level.items.map(({ role }) => (role === 'key' ? ofKeys[keys++ % ofKeys.length] : ofOthers[role]));
}

/**
 * Black or white, whichever reads better on this ground.
 * @param {string} ground As #rrggbb.
 */
export function inkOn(ground) {
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(ground.slice(at, at + 2), 16));
  return 0.299 * red + 0.587 * green + 0.114 * blue > 140 ? '#000000' : '#ffffff';
}
