// Draws text with the device's fonts, for src/fonts.rs.

/** The size in pixels at which text is measured: large, since browsers round its ink to whole pixels. */
const EM = 250;

/** Code points that are in no font. Firefox spells them out in its box, so it has one box for each length. */
const ABSENT = ["\u{378}", "\u{5fffd}", "\u{10fffd}"];

/** Named, since the usual font may have a black football that would win over the coloured one. */
const EMOJI = '"Apple Color Emoji", "Segoe UI Emoji", "Noto Color Emoji", sans-serif';

/** @type {{ weight: number, family: string, lang: string, direction: CanvasDirection }} */
const PLAIN = { weight: 400, family: "sans-serif", lang: "en", direction: "ltr" };

/** @type {OffscreenCanvasRenderingContext2D | undefined} */
let pen;
/** @type {string[] | undefined} */
let boxes;
let style = PLAIN;

/** A clear canvas, ready to write in the chosen style. */
function prepare(em = EM, width = 1, height = 1, { weight, family, lang, direction } = style) {
  pen ??= /** @type {OffscreenCanvasRenderingContext2D} */ (
    new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true })
  );
  Object.assign(pen.canvas, { width, height });
  const font = `${weight} ${em}px ${family}`;
  // Without geometric precision, widths are hinted, and differ from one size to the next.
  return Object.assign(pen, { lang, direction, font, textAlign: "left", textRendering: "geometricPrecision" });
}

/** The advance, and the ink's left, right, ascent and descent, in ems. */
function extent(/** @type {string} */ text, chosen = style) {
  const size = prepare(EM, 1, 1, chosen).measureText(text);
  const across = [-size.actualBoundingBoxLeft, size.actualBoundingBoxRight];
  return [size.width, ...across, size.actualBoundingBoxAscent, size.actualBoundingBoxDescent].map((n) => n / EM);
}

/** Some browsers guard against fingerprinting by answering with made-up pixels, even for a clear canvas. */
function isReadable() {
  if (typeof OffscreenCanvas === "undefined") return false;
  const { data } = prepare(EM, 8, 8).getImageData(0, 0, 8, 8);
  return data.every((level) => level < 16);
}

export const lettering = {
  /** No browser tells which characters it lacks, but each draws them all as boxes of one size. */
  canDraw(/** @type {string} */ character) {
    boxes ??= isReadable() ? ABSENT.map((absent) => extent(absent, PLAIN).join()) : [];
    if (boxes.length === 0) return false;
    const size = extent(character, PLAIN);
    const [, left, right] = size;
    return (right > left || /\s/.test(character)) && !boxes.includes(size.join());
  },

  /** @type {(weight: number, lang: string, isRightToLeft: boolean, isEmoji: boolean) => void} */
  choose(weight, lang, isRightToLeft, isEmoji) {
    style = { weight, family: isEmoji ? EMOJI : PLAIN.family, lang, direction: isRightToLeft ? "rtl" : "ltr" };
  },

  measure: (/** @type {string} */ text) => Float32Array.from(extent(text)),

  /** @type {(text: string, width: number, height: number, em: number, x: number, y: number) => Uint8Array} */
  draw(text, width, height, em, x, y) {
    const sheet = prepare(em, width, height);
    sheet.fillText(text, x, y);
    return new Uint8Array(sheet.getImageData(0, 0, width, height).data.buffer);
  },
};
