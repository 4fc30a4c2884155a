// Drawing a pattern by clicking its cells. A drawing is rows of # and dots.

import { el } from "../shared/dom.js";
import { say } from "../shared/language.js";

/** @import { CardSize } from "../shared/types.js" */

/** A deck file's pattern may have more drawings than could be edited here. */
const MOST_SHOWN = 8;

/** @type {(size: CardSize) => string[][]} */
export const blankDrawing = ({ rows, columns }) => [Array(rows).fill(".".repeat(columns))];

/**
 * A grid of tick boxes for each of the stage's drawings.
 * @param {string[][]} stage
 * @param {(stage: string[][]) => void} onChange
 */
export function drawingEditor(stage, onChange) {
  const drawings = stage.map((rows) => rows.map((row) => [...row]));
  /** @type {(marks: string[], row: number, column: number) => HTMLElement} */
  function cell(marks, row, column) {
    const label = say("drawing-cell", { row: row + 1, column: column + 1 });
    const box = el("input", { type: "checkbox", checked: marks[column] === "#", "aria-label": label });
    box.onchange = () => {
      marks[column] = box.checked ? "#" : ".";
      onChange(drawings.map((rows) => rows.map((marks) => marks.join(""))));
    };
    return box;
  }
  const grids = drawings.slice(0, MOST_SHOWN).map((rows) => {
    const grid = el("div", { class: "drawing" }, rows.flatMap((marks, row) => marks.map((_, column) => cell(marks, row, column))));
    grid.style.setProperty("--columns", `${rows[0].length}`);
    return grid;
  });
  return el("div", { class: "drawings" }, grids, el("small", {}, say("drawing-advice")));
}
