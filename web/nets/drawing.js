// What is drawn on a grid: a label or a gap for each cell, row by row.

/** @typedef {string[]} Drawing */

export const SIDE = 6;
export const GAP = ".";
export const PLAIN = "#";

/** The first of the characters that stand for longer labels. It is of Unicode's private use area. */
const STAND_IN = 0xe100;
const GRAPHEMES = new Intl.Segmenter();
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

/**
 * The rows of each drawing, which have one character a square, and the label that each stand-in is for.
 * @param {Drawing[]} drawings
 */
export function toRows(drawings) {
  const long = [...new Set(drawings.flat())].filter((label) => label !== GAP && !isLabel(label));
  long.sort(new Intl.Collator("en", { numeric: true }).compare);
  const character = (/** @type {string} */ label) => (long.includes(label) ? String.fromCharCode(STAND_IN + long.indexOf(label)) : label);
  const rows = drawings.map((drawing) => Array.from({ length: SIDE }, (_, row) => drawing.slice(row * SIDE, (row + 1) * SIDE).map(character).join("")));
  return { rows, long, texts: Object.fromEntries(long.map((label) => [character(label), label])) };
}

/**
 * `text` with labels in place of their stand-ins.
 * @param {string} text
 * @param {string[]} long as {@link toRows} gave them
 */
export function spelt(text, long) {
  return text.replaceAll(/\p{Co}/gu, (character) => long[character.charCodeAt(0) - STAND_IN] || PLAIN);
}

/** @param {string} text */
export function charactersOf(text) {
  return Array.from(GRAPHEMES.segment(text), ({ segment }) => segment);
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
  const labels = drawing.filter((label) => label !== GAP).map((label) => label.replaceAll(",", "\\,"));
  while (labels.at(-1) === PLAIN) labels.pop();
  if (drawing.every((label) => charactersOf(label).length === 1)) return labels.join("");
  return labels.map(shown).join(",") + (labels.length === 1 ? "," : "");
}

/**
 * The same squares with the labels of `text` in reading order. Any left over are plain.
 * As in `--labels`, commas part them, two in a row skip a square, and `\,` is a comma. With no comma, each character is one.
 * @param {Drawing} drawing
 * @param {string} [text]
 */
export function labelled(drawing, text = LETTERS.join("")) {
  const parts = text.normalize().split(/(?<!\\),/).map((part) => part.replaceAll("\\,", ",").trim());
  const typed = parts.length > 1 ? parts : charactersOf(parts[0]).filter((character) => character.trim());
  const labels = typed.map((label) => (label === "" || label === GAP ? PLAIN : label));
  return drawing.map((old) => (old === GAP ? GAP : (labels.shift() ?? PLAIN)));
}

/**
 * How a label shows on its square.
 * @param {string} label
 */
export function shown(label) {
  return label === GAP || label === PLAIN ? "" : label;
}
