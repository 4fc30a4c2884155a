// A card, a layer or a cutout as a table.

import { el } from "../shared/dom.js";

/**
 * @template {string | number} Cell
 * @param {string} caption
 * @param {Cell[][]} rows
 * @param {(cell: Cell, row: number, column: number) => string} mark gives a cell's classes; both count from 1
 */
export function grid(caption, rows, mark) {
  const drawn = rows.map((cells, row) =>
    el("tr", {}, cells.map((cell, column) => el("td", { class: mark(cell, row + 1, column + 1) }, cell))),
  );
  return el("table", {}, el("caption", {}, caption), el("tbody", {}, drawn));
}

/**
 * @template Item
 * @param {Item[]} items
 * @param {number} length
 */
export function chunks(items, length) {
  return Array.from({ length: items.length / length }, (_, index) => items.slice(index * length, (index + 1) * length));
}
