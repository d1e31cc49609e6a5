// Reads what core/report/data/packing.h writes.

/** @import { Point, Report, Series, Shape } from './types.js' */

const base64Digits = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const digitValues = Array.from({ length: 128 }, (_, code) => base64Digits.indexOf(String.fromCharCode(code)));

/** @param {string} text */
function unpackDifferences(text) {
  const differences = [];
  let bits = 0;
  let weight = 1;
  for (let index = 0; index < text.length; ++index) {
    const digit = digitValues[text.charCodeAt(index)];
    bits += (digit % 32) * weight;
    weight *= 32;
    if (digit < 32) {
      differences.push(bits % 2 ? -(bits + 1) / 2 : bits / 2);
      bits = 0;
      weight = 1;
    }
  }
  return differences;
}

/** @param {Series} series */
export function unpackSeries(series) {
  let value = 0;
  return Int32Array.from(unpackDifferences(series), (difference) => (value += difference));
}

/**
 * @param {Shape} shape
 * @returns {Point[][]}
 */
export function unpackShape(shape) {
  return (shape ? shape.split(' ') : []).map((outline) => {
    const differences = unpackDifferences(outline);
    let [x, y] = [0, 0];
    return Array.from({ length: differences.length / 2 }, (_, index) => [
      (x += differences[2 * index]),
      (y += differences[2 * index + 1]),
    ]);
  });
}

/** @param {Shape} shape */
export function pathOf(shape, isClosed = true) {
  // Through SVG's notation, because closePath() takes longer the longer a path is.
  return new Path2D(unpackShape(shape).map((outline) => `M${outline.join(' ')}${isClosed ? 'Z' : ''}`).join(''));
}

/**
 * @param {string} base64
 * @returns {Promise<Report>}
 */
export function unpackReport(base64) {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'))).json();
}
