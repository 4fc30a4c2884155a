// What is drawn on a grid: a label or a gap for each cell, row by row.

/** @typedef {string[]} Drawing */

export const SIDE = 6;
export const GAP = ".";
export const PLAIN = "#";

const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"];

/**
 * Whether a character can be seen on a square by itself.
 * @param {string} character
 */
export function isLabel(character) {
  return character !== GAP && /^[\p{L}\p{N}\p{P}\p{S}]$/u.test(character);
}

/**
 * The rows in the middle of the grid. Whatever does not fit is left out.
 * @param {string[]} rows
 * @returns {Drawing}
 */
export function fromRows(rows) {
  const cells = rows.map((row) => [...row]);
  const margin = (/** @type {number} */ length) => Math.max(0, Math.floor((SIDE - length) / 2));
  const [top, left] = [margin(rows.length), margin(Math.max(0, ...cells.map((row) => row.length)))];
  return Array.from({ length: SIDE * SIDE }, (_, cell) => {
    const character = cells[Math.floor(cell / SIDE) - top]?.[(cell % SIDE) - left] ?? GAP;
    return character.trim() || GAP;
  });
}

/** @param {Drawing} drawing */
export function toRows(drawing) {
  return Array.from({ length: SIDE }, (_, row) => drawing.slice(row * SIDE, (row + 1) * SIDE).join(""));
}

/**
 * The cell of a place, whose row and column count from 1.
 * @param {[number, number]} place
 */
export function cellAt([row, column]) {
  return (row - 1) * SIDE + column - 1;
}

/**
 * @param {Drawing} drawing
 * @param {number} cell
 * @param {string} label
 */
export function withCell(drawing, cell, label) {
  return drawing.map((old, index) => (index === cell ? label : old));
}

/**
 * With a square taken away, or added under the first letter that is not in use.
 * @param {Drawing} drawing
 * @param {number} cell
 */
export function toggled(drawing, cell) {
  const unused = LETTERS.find((letter) => !drawing.includes(letter)) ?? PLAIN;
  return withCell(drawing, cell, drawing[cell] === GAP ? unused : GAP);
}

/**
 * The labels in reading order, up to the last square that has one.
 * @param {Drawing} drawing
 */
export function labelsOf(drawing) {
  return drawing.filter((label) => label !== GAP).join("").replace(/#+$/, "").replaceAll(",", "\\,");
}

/**
 * The same squares with the characters of `text` in reading order. Any left over are plain.
 * As in `--labels`, commas may part them, two in a row skip a square, and `\,` is a comma.
 * @param {Drawing} drawing
 * @param {string} [text]
 */
export function labelled(drawing, text = LETTERS.join("")) {
  const labels = text.normalize().split(/(?<!\\),/).flatMap((part) => {
    const characters = [...part.replaceAll("\\,", ",")].filter(isLabel);
    return characters.length ? characters : [PLAIN];
  });
  return drawing.map((old) => (old === GAP ? GAP : (labels.shift() ?? PLAIN)));
}

/**
 * How a label shows on its square.
 * @param {string} label
 */
export function shown(label) {
  return label === GAP || label === PLAIN ? "" : label;
}
