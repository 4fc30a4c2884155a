// A slider over the calls of a game, with buttons to step through it or play it.

import { el, fill } from "../shared/dom.js";
import { reword, say } from "../shared/language.js";

/** In milliseconds. A long game is played faster, so that it ends within the longest time. */
const [STEP, LONGEST_GAME] = [700, 12_000];

export class Stepper {
  #slider;
  #play = el("button", { type: "button", class: "primary" });
  #said = el("p", { "aria-live": "polite" });
  #timer = 0;
  #end = 0;
  /** @type {(step: number) => string} */
  #draw = () => "";

  /**
   * @param {HTMLElement} home
   * @param {{ made: string, previous: string, next: string }} names the messages for its controls
   */
  constructor(home, { made, previous, next }) {
    this.#slider = el("input", { type: "range", min: 0, "data-say-label": made });
    /** @type {(name: string, sign: string, by: number) => HTMLElement} */
    const step = (name, sign, by) => el("button", { type: "button", "data-say-label": name, onclick: () => this.#stopAt(this.#slider.valueAsNumber + by) }, sign);
    this.#slider.oninput = () => this.#stopAt(this.#slider.valueAsNumber);
    this.#play.onclick = () => (this.#timer ? this.#stopAt(this.#slider.valueAsNumber) : this.#run());
    reword(fill(home, el("div", { class: "stepper" }, this.#play, step(previous, "‹", -1), this.#slider, step(next, "›", 1)), this.#said));
  }

  /**
   * Takes up a game, and shows its end.
   * @param {number} steps
   * @param {number} end the step that ends the game
   * @param {(step: number) => string} draw shows the game after so many steps, and says how it stands
   */
  load(steps, end, draw) {
    [this.#slider.max, this.#end, this.#draw] = [`${steps}`, end, draw];
    this.#stopAt(end);
  }

  /** @param {number} step */
  #go(step) {
    this.#slider.valueAsNumber = step;
    fill(this.#said, this.#draw(this.#slider.valueAsNumber));
  }

  /** @param {number} step */
  #stopAt(step) {
    clearInterval(this.#timer);
    this.#timer = 0;
    fill(this.#play, say("play"));
    this.#go(step);
  }

  #run() {
    if (this.#slider.valueAsNumber >= this.#end) this.#go(0);
    fill(this.#play, say("stop"));
    const advance = () => {
      const next = this.#slider.valueAsNumber + 1;
      if (next < this.#end) this.#go(next);
      else this.#stopAt(next);
    };
    this.#timer = setInterval(advance, Math.min(STEP, LONGEST_GAME / this.#end));
  }
}
