// Drawing a pattern by clicking its cells. The app names it by its rows, as in `drawn:#.#/.#./#.#`.

import { el } from "../shared/dom.js";

/** @import { Look } from "../shared/look.js" */
/** @import { CardSize } from "../shared/types.js" */

export const DRAWN = "drawn:";
/** A deck file's pattern may have more drawings than could be edited here. */
const MOST_SHOWN = 8;

/** @param {CardSize} size */
export function blankDrawing({ rows, columns }) {
  return DRAWN + Array(rows).fill(".".repeat(columns)).join("/");
}

/**
 * A grid of tick boxes for each of the stage's drawings.
 * @param {string} stage
 * @param {Look} look
 * @param {(stage: string) => void} onChange
 */
export function drawingEditor(stage, look, onChange) {
  const drawings = stage.slice(DRAWN.length).split(",").map((rows) => rows.split("/").map((row) => [...row]));
  /** @type {(marks: string[], row: number, column: number) => HTMLElement} */
  function cell(marks, row, column) {
    const label = look.say("drawing-cell", { row: row + 1, column: column + 1 });
    const box = el("input", { type: "checkbox", checked: marks[column] === "#", "aria-label": label });
    box.onchange = () => {
      marks[column] = box.checked ? "#" : ".";
      onChange(DRAWN + drawings.map((rows) => rows.map((marks) => marks.join("")).join("/")).join(","));
    };
    return box;
  }
  const grids = drawings.slice(0, MOST_SHOWN).map((rows) => {
    const grid = el("div", { class: "drawing" }, rows.flatMap((marks, row) => marks.map((_, column) => cell(marks, row, column))));
    grid.style.setProperty("--columns", `${rows[0].length}`);
    return grid;
  });
  return el("div", { class: "drawings" }, grids, el("small", {}, look.say("drawing-advice")));
}
