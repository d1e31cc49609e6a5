// Text only ever reaches the page as text nodes and attributes, so no name can become markup.

/** @type {Map<string, string>} */
const translations = new Map();

/**
 * In the report's language. {0} and {1} stand for the values.
 * @param {string} english One of `pageWords`, in page.cpp.
 * @param {...(string | number)} values
 */
export function word(english, ...values) {
  const text = translations.get(english);
  if (text === undefined) throw new Error(`pageWords lacks "${english}"`);
  return text.replace(/\{(\d)\}/g, (_, index) => String(values[index]));
}

/**
 * @param {HTMLElement} control
 * @param {string} text
 */
export function setLabel(control, text) {
  control.setAttribute('aria-label', text);
  if (control instanceof HTMLButtonElement) control.title = text;
}

/** @param {Record<string, string>} words */
export function translatePage(words) {
  for (const [english, text] of Object.entries(words)) translations.set(english, text);
  for (const node of document.querySelectorAll('[data-word]')) node.textContent = word(node.textContent ?? '');
  for (const node of document.querySelectorAll('[data-label]')) {
    if (node instanceof HTMLElement) setLabel(node, word(node.dataset.label ?? ''));
  }
}

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page lacks #${id}`);
  return found;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function element(tag, className = '', ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/**
 * Clears the canvas, at a size in its own pixels.
 * @param {HTMLCanvasElement} canvas
 * @param {number} width
 * @param {number} height
 */
export function blankContext(canvas, width, height) {
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  const size = { width: Math.max(1, Math.round(width)), height: Math.max(1, Math.round(height)) };
  if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
  context.resetTransform();
  context.clearRect(0, 0, canvas.width, canvas.height);
  context.lineJoin = context.lineCap = 'round';
  return context;
}

/** @param {number} seconds */
export function secondsText(seconds) {
  return word('{0} s', seconds.toFixed(1));
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export function clamp(value, least, most) {
  return Math.max(least, Math.min(most, value));
}

/**
 * The least of 1, 2, 5, 10, 20… and their tenths that is at least `wanted`.
 * @param {number} wanted
 */
export function roundStep(wanted) {
  const power = 10 ** Math.floor(Math.log10(wanted));
  return Number((power * ([1, 2, 5].find((factor) => factor * power >= wanted) ?? 10)).toPrecision(1));
}
