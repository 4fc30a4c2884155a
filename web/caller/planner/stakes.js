// What each place of a prize is worth, and its jackpot.

import { el, fill } from "../../shared/dom.js";
import { say, words } from "../../shared/language.js";
import { amountInput, choice, countInput, keepingFocus, named, textInput } from "./fields.js";

/** @import { Currency, PlannedPrize, Worth } from "../../shared/types.js" */
/** @typedef {Pick<PlannedPrize, "worth" | "jackpot">} Stake */

const MOST_PLACES = 20;

/**
 * @param {Pick<PlannedPrize, "places"> & Partial<Stake>} prize
 * @param {number} at its place among the game's, from 0
 * @param {Currency} currency
 * @param {(changes: Partial<Stake>) => void} alter
 */
export function stakeFields(prize, at, currency, alter) {
  const root = el("div", { class: "stakes" });
  const places = Math.min(prize.places, MOST_PLACES);
  /** @type {Stake} */
  const stake = { worth: Array.from({ length: places }, (_, place) => prize.worth?.[place] ?? 0), jackpot: prize.jackpot ?? null };

  /** @param {Partial<Stake>} changes */
  function take(changes, isRedrawn = false) {
    alter(Object.assign(stake, changes));
    if (isRedrawn) keepingFocus(root, draw);
  }

  /** @type {(worth: Worth, place: number) => HTMLElement} */
  function placeFields(worth, place) {
    const which = places > 1 ? say("which-place", { place: place + 1, prize: at + 1 }) : say("which-prize", { prize: at + 1 });
    const set = (/** @type {Worth} */ value, isRedrawn = false) => take({ worth: stake.worth.map((old, other) => (other === place ? value : old)) }, isRedrawn);
    const kind = choice([["cash", say("cash", { sign: currency.sign })], ["gift", say("gift")]], typeof worth === "string" ? "gift" : "cash", (value) => set(value === "gift" ? "" : 0, true));
    const value = typeof worth === "string" ? named(say("gift-for", { which }), textInput(worth, set)) : named(say("cash-for", { which }), amountInput(worth, currency, set));
    return el("span", {}, places > 1 && `${place + 1}.`, named(say("worth-of", { which }), kind), value);
  }

  function jackpotFields() {
    const { jackpot } = stake;
    const onclick = () => take({ jackpot: jackpot ? null : { within: 50, cash: 100 * 10 ** currency.digits } }, true);
    const toggle = named(say(jackpot ? "jackpot-remove-of" : "jackpot-add-to", { prize: at + 1 }), el("button", { type: "button", class: "quiet", onclick }, say(jackpot ? "jackpot-remove" : "jackpot-add")));
    if (!jackpot) return toggle;
    const set = (/** @type {Partial<typeof jackpot>} */ changes) => take({ jackpot: { ...jackpot, ...stake.jackpot, ...changes } });
    const cash = named(say("jackpot-of", { prize: at + 1 }), amountInput(jackpot.cash, currency, (cash) => set({ cash })));
    const within = named(say("jackpot-calls", { prize: at + 1 }), countInput(jackpot.within, (within) => set({ within })));
    return el("span", { class: "jackpot" }, words.parts("jackpot-terms", { sign: currency.sign, cash, within }), toggle);
  }

  const draw = () => fill(root, stake.worth.map(placeFields), jackpotFields());
  return draw();
}
