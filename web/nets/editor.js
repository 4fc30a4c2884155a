// The grid on which a cutout is drawn, by pointer or by keyboard.

import { el, fill } from "../shared/dom.js";
import { say } from "../shared/language.js";
import { GAP, SIDE, cellAt, isLabel, toggled, withCell } from "./drawing.js";
import { printed, spoken, stamped } from "./marks.js";
import { ARROWS } from "./stage.js";

/** @import { Flap } from "../shared/types.js" */
/** @import { Drawing } from "./drawing.js" */

/**
 * The class that colours a square, on the grid and on the model alike.
 * @param {Flap | undefined} flap
 */
export function colourOf(flap) {
  if (flap?.collides) return "collides";
  return typeof flap?.pair === "number" ? `pair-${flap.pair}` : "plain";
}

export class Editor {
  /** @type {Drawing} */
  #drawing = [];
  #cells = Array.from({ length: SIDE * SIDE }, (_, cell) =>
    el("button", { type: "button", tabindex: cell === 0 ? 0 : -1 }),
  );
  #change;

  /** @param {(drawing: Drawing) => void} change */
  constructor(change) {
    this.#change = change;
    const about = { class: "grid", role: "group", "data-say-label": "grid", "aria-describedby": "how" };
    this.element = el("div", about, this.#cells);
    this.#cells.forEach((button, cell) => {
      button.onclick = () => {
        const mark = stamped(this.#drawing[cell]);
        change(mark ? withCell(this.#drawing, cell, mark) : toggled(this.#drawing, cell));
      };
      button.onkeydown = (event) => this.#press(event, cell);
      // The grid is one stop for the Tab key, at the cell that was used last.
      button.onfocus = () => this.#cells.forEach((other) => (other.tabIndex = other === button ? 0 : -1));
    });
  }

  /**
   * @param {Drawing} drawing
   * @param {Flap[]} flaps what the server last said of its squares
   */
  show(drawing, flaps) {
    this.#drawing = drawing;
    this.#cells.forEach((button, cell) => {
      const isSquare = drawing[cell] !== GAP;
      const flap = isSquare ? flaps.find(({ place }) => cellAt(place) === cell) : undefined;
      const label = drawing[cell];
      const place = say("drawing-cell", { row: Math.floor(cell / SIDE) + 1, column: (cell % SIDE) + 1 });
      button.ariaLabel = [place, spoken(label), flap?.collides && say("collides")].filter(Boolean).join(", ");
      button.ariaPressed = String(isSquare);
      button.className = isSquare ? colourOf(flap) : "";
      fill(button, printed(label));
    });
  }

  /**
   * @param {KeyboardEvent} event
   * @param {number} cell
   */
  #press(event, cell) {
    const { key } = event;
    // Some keyboards type characters with AltGr, which reads as Ctrl and Alt together.
    if (event.metaKey || event.ctrlKey !== event.altKey) return;
    if (key in ARROWS) {
      const within = (/** @type {number} */ index) => Math.max(0, Math.min(SIDE - 1, index));
      const [right, down] = ARROWS[key];
      this.#cells[within(Math.floor(cell / SIDE) + down) * SIDE + within((cell % SIDE) + right)].focus();
    } else if (key === "Delete" || key === "Backspace") {
      this.#change(withCell(this.#drawing, cell, GAP));
    } else if (isLabel(key)) {
      this.#change(withCell(this.#drawing, cell, key));
    } else {
      return;
    }
    event.preventDefault();
  }
}
