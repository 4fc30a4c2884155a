// Choosing a game's prizes, and its rule for ties.

import { el, fill } from "../shared/dom.js";
import { countIn } from "../shared/forms.js";
import { say } from "../shared/language.js";
import { request } from "./desk.js";
import { blankDrawing, drawingEditor } from "./drawing.js";

/** @import { PatternChoices, Settle, WrittenPrize } from "../shared/types.js" */
/** @import { Stake } from "./planner/stakes.js" */
/** @typedef {WrittenPrize & Partial<Stake>} Prize */
/** @typedef {PatternChoices & { own?: Prize[] }} Offered */
/** @typedef {{ prizes: Prize[], settle: Settle }} Chosen */

/** @type {Settle[]} */
const RULES = ["countback", "share", "lots"];

/** @type {(chosen: Chosen) => string} */
const keyOf = ({ prizes, settle }) => JSON.stringify([settle, prizes.map(({ pattern, places, alongside }) => [pattern, places, Boolean(alongside)])]);

export class PrizePicker {
  /** @type {Chosen} */
  #chosen = { prizes: [], settle: "countback" };
  /** What the prizes were last offered among. */
  #offer = "";
  #asked = 0;
  /** @type {Settle | undefined} */
  #usualRule;
  #root;
  #onChange;
  #stakeFields;

  /**
   * @param {HTMLElement} root
   * @param {(changes: Partial<Chosen>) => void} onChange
   * @param {(prize: Prize, at: number, alter: (changes: Partial<Stake>) => void) => HTMLElement} [stakeFields] if prizes have a worth
   */
  constructor(root, onChange, stakeFields) {
    this.#stakeFields = stakeFields;
    this.#root = root;
    this.#onChange = onChange;
  }

  /**
   * Offers the patterns that fit some cards.
   * @param {{ shape: string, free: boolean }} cards
   * @param {{ prizes: Prize[], settle: Settle | null }} shown without them, the game's usual ones
   * @param {Prize[]} [own] those that the open game's deck was dealt for, if the choice is for that game
   */
  async show({ shape, free }, { prizes, settle }, own) {
    const turn = ++this.#asked;
    const chosen = prizes.flatMap(({ pattern }) => (typeof pattern === "string" ? pattern : []));
    const answer = await request("setup/patterns", { game: shape, free, chosen }).catch(() => null);
    if (turn !== this.#asked) return;
    this.#root.hidden = !answer;
    if (!answer) return;
    const [offer, shown] = [JSON.stringify([answer, own]), { prizes: prizes.length > 0 ? prizes : answer.usual, settle: settle ?? this.#usualRule ?? answer.settle }];
    if (offer === this.#offer && keyOf(shown) === keyOf(this.#chosen)) return;
    [this.#offer, this.#chosen] = [offer, shown];
    this.#draw({ ...answer, own });
  }

  /** @param {Settle} settle the rule that holds unless another is chosen */
  showRule(settle) {
    this.#chosen.settle = this.#usualRule = settle;
    const rule = this.#root.querySelector(/** @type {"select"} */ (".field select"));
    if (rule) rule.value = settle;
  }

  /** @param {Partial<Chosen>} changes */
  #choose(changes) {
    this.#asked++;
    Object.assign(this.#chosen, changes);
    this.#onChange(changes);
  }

  /** @type {(at: number, changes: Partial<Prize>) => void} */
  #alter(at, changes) {
    this.#choose({ prizes: this.#chosen.prizes.map((prize, place) => (place === at ? { ...prize, ...changes } : prize)) });
  }

  /**
   * @param {Offered} offered
   * @param {string} [focused] the label of the control to move to; without it, the focus stays
   */
  #draw(offered, focused = (this.#root.contains(document.activeElement) && document.activeElement?.ariaLabel) || "") {
    const [{ choices }, { prizes, settle }] = [offered, this.#chosen];
    const onclick = () => {
      const { prizes } = this.#chosen;
      const pattern = ["house", ...choices.map((choice) => choice.pattern)].find((name) => prizes.every((prize) => prize.pattern !== name)) ?? "house";
      this.#choose({ prizes: [...prizes, { pattern, places: 1, alongside: prizes.at(-1)?.alongside }] });
      this.#draw(offered, say("stage-number", { stage: prizes.length + 1 }));
    };
    const rule = el("select", { "aria-label": say("settle") }, RULES.map((value) => el("option", { value, selected: value === settle }, say(`settle-${value}`))));
    rule.onchange = () => this.#choose({ settle: RULES[rule.selectedIndex] });
    fill(
      this.#root,
      el("legend", {}, say("what-wins"), el("small", { "aria-hidden": "true" }, say("winners"))),
      prizes.flatMap((_, at) => this.#row(offered, at)),
      el("button", { type: "button", class: "quiet", onclick }, say("stage-add")),
      el("label", { class: "field" }, say("settle"), rule),
    );
    [...this.#root.querySelectorAll(/** @type {"select"} */ ("select, input, button"))].find((control) => control.ariaLabel === focused)?.focus();
  }

  /**
   * @param {Offered} offered
   * @param {number} at
   */
  #row(offered, at) {
    const [{ choices, canvas, own }, { pattern, places, alongside }] = [offered, this.#chosen.prizes[at]];
    const labelled = (/** @type {string} */ id) => ({ "aria-label": say(id, { stage: at + 1 }) });
    const opens = el("select", { class: "opens", ...labelled("stage-opens") }, el("option", {}, say("stage-then")), el("option", { selected: alongside }, say("stage-alongside")));
    opens.onchange = () => this.#alter(at, { alongside: opens.selectedIndex === 1 });

    const named = choices.map(({ pattern, name, goal }) => el("option", { value: pattern }, say("stage-choice", { name, goal })));
    const drawn = Array.isArray(pattern) ? pattern : canvas && (own?.map((prize) => prize.pattern).find(Array.isArray) ?? blankDrawing(canvas));
    const list = el("select", labelled("stage-number"), named, drawn && el("option", { value: "drawn" }, say("drawing-choice")));
    list.value = pattern === drawn ? "drawn" : `${pattern}`;
    list.onchange = () => {
      this.#alter(at, { pattern: (list.value === "drawn" && drawn) || list.value });
      this.#draw(offered);
    };

    const count = el("input", { type: "number", min: 1, value: places || "", ...labelled("stage-places") });
    const drawStakes = () => this.#stakeFields?.(this.#chosen.prizes[at], at, (changes) => this.#alter(at, changes));
    const stakes = this.#stakeFields && el("div", {}, drawStakes());
    count.oninput = () => {
      this.#alter(at, { places: countIn(count) });
      if (stakes) fill(stakes, drawStakes());
    };
    const remove = el("button", { type: "button", ...labelled("stage-remove") }, "×");
    remove.onclick = () => {
      // What was open alongside the first of a turn now leads it.
      const others = this.#chosen.prizes.map((prize, place, all) => (place === at + 1 ? { ...prize, alongside: prize.alongside && all[at].alongside } : prize));
      this.#choose({ prizes: others.filter((_, place) => place !== at) });
      this.#draw(offered, say("stage-number", { stage: 1 }));
    };
    const row = el("div", {}, at > 0 && opens, list, count, this.#chosen.prizes.length > 1 && remove);
    return [row, Array.isArray(pattern) && drawingEditor(pattern, (chosen) => this.#alter(at, { pattern: chosen })), stakes];
  }
}
