// Drawing a card, and a pattern.

import { el } from "./dom.js";
import { fitted } from "./fit.js";
import { drawPicture } from "./picture.js";

/** @import { Look } from "./deck-look.js" */
/** @import { CardView as Card, PatternPicture } from "./types.js" */
/** @typedef {Pick<Card, "layers" | "rows" | "columns">} CardSize */

const WAY_SHOWN_FOR = 1500;

/**
 * The cells of a grid, a table for each layer.
 * @param {CardSize} grid
 * @param {(index: number) => HTMLElement} cell
 */
function layers({ layers, rows, columns }, cell) {
  /** @type {<T>(length: number, make: (index: number) => T) => T[]} */
  const times = (length, make) => Array.from({ length }, (_, index) => make(index));
  /** @param {number} row */
  const line = (row) => el("tr", {}, times(columns, (column) => cell(row * columns + column)));
  const body = (/** @type {number} */ layer) => times(rows, (row) => line(layer * rows + row));
  return times(layers, (layer) => el("table", {}, el("tbody", {}, body(layer))));
}

/**
 * @template {HTMLElement} Element
 * @param {Element} element
 * @param {CardSize} grid
 */
function sized(element, grid) {
  element.style.setProperty("--columns", `${grid.columns}`);
  element.style.setProperty("--rows", `${grid.rows}`);
  element.style.setProperty("--layers", `${grid.layers}`);
  return element;
}

/** @type {(element: HTMLElement, colours: Record<string, string>) => HTMLElement} each becomes a custom property */
function coloured(element, colours) {
  for (const [name, colour] of Object.entries(colours)) element.style.setProperty(`--cell-${name.replace("_", "-")}`, colour);
  return element;
}

/**
 * A card. With `toggle`, its cells are buttons that mark and unmark.
 * @param {Card} card
 * @param {Look} look
 * @param {{ marked?: number[], line?: number[], toggle?: (cell: number, isMarked: boolean) => void }} [options]
 */
export function drawCard(card, look, { marked = [], line = [], toggle } = {}) {
  const { ink, panel, empty, is_tiled, columns, slant } = card.inks;
  /** @type {(cell: HTMLElement, row: number, column: number) => HTMLElement} */
  const inked = (cell, row, column) => coloured(cell, columns[(column + row * slant) % columns.length]);

  /** @param {number} index */
  function cell(index) {
    const [ball, isMarked, inLine] = [card.cells[index], marked.includes(index), line.includes(index)];
    const holder = inked(el("td", { "data-line": inLine && !(ball === null && card.gaps) }), Math.floor(index / card.columns) % card.rows, index % card.columns);
    const face = () => ball !== null && (drawPicture(ball, look) ?? fitted(ball, card.syllables[ball]));
    if (ball === null) {
      holder.append(card.gaps ? el("div", { class: "cell gap" }) : el("div", { class: "cell free" }, fitted(look.freeText)));
    } else if (toggle) {
      const button = el("button", { class: "cell", "data-cell": index, "aria-pressed": `${isMarked}` }, face());
      button.onclick = () => {
        button.ariaPressed = `${button.ariaPressed !== "true"}`;
        toggle(index, button.ariaPressed === "true");
      };
      holder.append(button);
    } else {
      const note = isMarked && el("span", { class: "unseen" }, `, ${look.say("heard-called")}`);
      holder.append(el("div", { class: "cell", "data-marked": isMarked }, face(), note));
    }
    return holder;
  }

  const tables = layers(card, cell);
  const headings = card.headings.length > 0 ? card.headings : card.colours.map((colour) => look.say(`colour-${colour}`).toUpperCase());
  if (headings.length > 0) tables[0].prepend(el("thead", {}, el("tr", {}, headings.map((text, column) => inked(el("th", { scope: "col" }, fitted(text)), 0, column)))));
  if (tables.length > 1) tables.forEach((table, layer) => table.prepend(el("caption", {}, look.say("layer", { layer: layer + 1 }))));
  const words = card.cells.some((ball) => typeof ball === "string");
  const kind = { class: "card", "data-words": words, "data-tiled": is_tiled, "data-strips": card.strips !== "joined" && card.strips };
  const drawn = el("div", { ...kind, role: "group", lang: look.language, "aria-label": look.say("card", { card: card.id }) }, tables);
  return coloured(sized(drawn, card), { frame: ink, backing: panel, empty });
}

/**
 * A pattern, showing its ways to win in turn for as long as it is on the page.
 * @param {PatternPicture} figure
 */
export function drawFigure(figure) {
  const picture = el("div", { class: "figure", "aria-hidden": "true" }, layers(figure, () => el("td")));
  const cells = picture.querySelectorAll("td");
  /** @param {number} turn */
  function show(turn) {
    const way = new Set(figure.ways[turn % figure.ways.length]);
    cells.forEach((cell, index) => cell.classList.toggle("on", way.has(index)));
    if (figure.ways.length > 1 && !matchMedia("(prefers-reduced-motion)").matches) {
      setTimeout(() => picture.isConnected && show(turn + 1), WAY_SHOWN_FOR);
    }
  }
  show(0);
  return sized(picture, figure);
}
