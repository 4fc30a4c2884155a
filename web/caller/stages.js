// Choosing what wins, stage by stage.

import { stageName } from "../shared/calls.js";
import { el, fill } from "../shared/dom.js";
import { request } from "./desk.js";

/** @import { PatternChoice } from "../shared/types.js" */

/** A deck's own drawing, which cannot be asked for by name. */
const DRAWN = { name: "drawn", goal: "the deck's own shape" };

export class StagePicker {
  /** @type {PatternChoice[]} */
  #choices = [];
  /** @type {string[]} */
  #stages = [];
  #asked = 0;
  #root;
  #onChange;

  /**
   * @param {HTMLElement} root
   * @param {(stages: string[]) => void} onChange
   */
  constructor(root, onChange) {
    this.#root = root;
    this.#onChange = onChange;
  }

  /**
   * Offers the patterns that fit `game`.
   * @param {string} game
   * @param {string[]} stages those to show; none for the game's usual ones
   * @param {string[]} [own] those that the deck was dealt for
   */
  async show(game, stages, own = stages) {
    const turn = ++this.#asked;
    const answer = await request("setup/patterns", { game }).catch(() => null);
    if (turn !== this.#asked) return;
    this.#root.hidden = !answer;
    if (!answer) return;
    const choices = own.includes(DRAWN.name) ? [DRAWN, ...answer.choices] : answer.choices;
    const shown = stages.length > 0 ? stages : answer.usual;
    if (JSON.stringify([choices, shown]) === JSON.stringify([this.#choices, this.#stages])) return;
    [this.#choices, this.#stages] = [choices, shown];
    this.#draw();
  }

  /**
   * @param {string[]} stages
   * @param {number} focused
   */
  #change(stages, focused) {
    this.#asked++;
    this.#stages = stages;
    this.#draw();
    this.#root.querySelectorAll("select")[focused].focus();
    this.#onChange(stages.includes(DRAWN.name) ? [] : stages);
  }

  #draw() {
    const stages = this.#stages;
    const add = el("button", { type: "button", class: "quiet" }, "+ Add a stage");
    add.onclick = () => this.#change([...stages, "house"], stages.length);
    const rows = stages.map((_, at) => this.#row(at));
    fill(this.#root, el("legend", {}, "What wins"), rows, !stages.includes(DRAWN.name) && add);
  }

  /** @param {number} at */
  #row(at) {
    const stages = this.#stages;
    /** @param {PatternChoice} choice */
    const option = ({ name, goal }) => el("option", { value: name }, `${stageName(name)}: ${goal}`);
    const list = el("select", { "aria-label": `Stage ${at + 1}` }, this.#choices.map(option));
    list.value = stages[at];
    list.onchange = () => this.#change(stages.map((old, stage) => (stage === at ? list.value : old)), at);
    const remove = el("button", { type: "button", "aria-label": `Remove stage ${at + 1}` }, "×");
    remove.onclick = () => this.#change(stages.filter((_, stage) => stage !== at), 0);
    return el("div", {}, at > 0 && el("span", { class: "soft" }, "then"), list, stages.length > 1 && remove);
  }
}
