import { blankContext, element, word } from './dom.js';
import { unpackSeries } from './packing.js';

/** @import { Art, ArtImage, Box, Sprite } from './types.js' */
/** @typedef {{canvas: HTMLCanvasElement, box: Box, isMap: boolean}} ArtPicture */
/** @typedef {HTMLImageElement | HTMLCanvasElement} Bitmap */

const longestArtSide = 4096; // Phones refuse larger canvases.

/**
 * A copy of part of the bitmap, with each pixel changed.
 * @param {Bitmap} bitmap
 * @param {Box} source
 * @param {(bytes: Uint8ClampedArray, at: number) => void} change
 */
function withEachPixel(bitmap, [x, y, width, height], change) {
  const context = blankContext(element('canvas'), width, height);
  context.drawImage(bitmap, -x, -y);
  const pixels = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  for (let at = 0; at < pixels.data.length; at += 4) change(pixels.data, at);
  context.putImageData(pixels, 0, 0);
  return context.canvas;
}

/** @param {number} argb */
function channelsOf(argb) {
  return [16, 8, 0].map((shift) => (argb >>> shift) & 255);
}

/**
 * @param {ArtImage} image
 * @returns {Promise<Bitmap>}
 */
async function loadBitmap({ url, colourKey }) {
  const bitmap = new Image();
  bitmap.src = url;
  await bitmap.decode();
  if (colourKey === undefined) return bitmap;
  const key = channelsOf(colourKey);
  return withEachPixel(bitmap, [0, 0, bitmap.width, bitmap.height], (bytes, at) => {
    if (key.every((value, channel) => bytes[at + channel] === value)) bytes[at + 3] = 0;
  });
}

/**
 * @param {Sprite} sprite
 * @param {Bitmap} bitmap
 */
function cutPiece(sprite, bitmap) {
  /** @type {Box} */
  let source = sprite.source[2] > 0 && sprite.source[3] > 0 ? sprite.source : [0, 0, bitmap.width, bitmap.height];
  const tint = channelsOf(sprite.tint);
  if (tint.some((value) => value < 255) && Math.max(source[2], source[3]) <= longestArtSide) {
    bitmap = withEachPixel(bitmap, source, (bytes, at) => {
      tint.forEach((value, channel) => (bytes[at + channel] *= value / 255));
    });
    source = [0, 0, source[2], source[3]];
  }
  return { bitmap, source, transform: sprite.transform, opacity: (sprite.tint >>> 24) / 255 };
}

/**
 * Stamps all the art onto one canvas, at its own resolution if that fits.
 * @param {Art} art
 * @param {Box} bounds
 * @param {string[]} leftOut Gains a sentence for each image that is damaged.
 * @returns {Promise<ArtPicture>}
 */
export async function paintArt(art, bounds, leftOut) {
  const bitmaps = await Promise.all(art.images.map((image) => loadBitmap(image).catch(() => {
    leftOut.push(word('The image {0} is damaged.', image.name));
    return element('canvas');
  })));
  const pieces = art.sprites.map((sprite) => cutPiece(sprite, bitmaps[sprite.image]));
  const [stamps, xs, ys] = [art.stamps, art.x, art.y].map(unpackSeries);

  const [across, down] = pieces[stamps[stamps.length >> 1]].transform;
  let scale = 1 / (Math.hypot(across, down) || 1);
  while (scale * Math.max(bounds[2], bounds[3]) > longestArtSide) scale /= 2;
  const context = blankContext(element('canvas'), Math.ceil(bounds[2] * scale), Math.ceil(bounds[3] * scale));
  stamps.forEach((piece, index) => {
    const { bitmap, source, transform: [a, b, c, d, e, f], opacity } = pieces[piece];
    // On a whole pixel, so that no seam shows between tiles.
    const x = Math.round((xs[index] / art.precision + e) * scale);
    const y = Math.round((ys[index] / art.precision + f) * scale);
    context.setTransform(a * scale, b * scale, c * scale, d * scale, x, y);
    context.globalAlpha = opacity;
    context.drawImage(bitmap, ...source, 0, 0, source[2], source[3]);
  });
  const { canvas } = context;
  return { canvas, box: [0, 0, canvas.width / scale, canvas.height / scale], isMap: art.isMap };
}
