// The ties puzzle: two cards, played up to their tie or to the row that blocks it.

import { byId, el, fill, whenChanged } from "../shared/dom.js";
import { say } from "../shared/language.js";
import { chunks, grid } from "./grid.js";
import { Stepper } from "./stepper.js";

/** @import { PairReport, RowReport, TiesSolved } from "../shared/types.js" */
/** @import { Answer } from "./main.js" */

const choices = ["first-card", "second-card"].map((id) => byId(id, HTMLSelectElement));
const shared = byId("shared", HTMLSelectElement);
const verdict = byId("pair-verdict", HTMLElement);
const calls = byId("calls", HTMLElement);
const stepper = new Stepper(calls, { made: "calls-made", previous: "call-previous", next: "call-next" });

/**
 * @param {TiesSolved} ties
 * @param {Answer} answer
 * @param {(pair: [number, number]) => void} explain asks about another pair
 */
export function showTies({ answer: printed, cards, pair }, answer, explain) {
  answer(printed, say(printed === "no ties" ? "ties-none" : "ties-first"));
  byId("ties", HTMLElement).hidden = !pair;
  if (!pair) return;
  // The lists keep the order in which they were set, if they name this pair already.
  const isSet = pair.cards.every((card) => choices.some(({ value }) => value === `${card}`));
  const chosen = isSet ? choices.map(({ value }) => Number(value)) : pair.cards;
  choices.forEach((choice, index) => {
    const option = (/** @type {number} */ card) => el("option", { disabled: card === chosen[1 - index] }, card);
    fill(choice, cards.map((_, at) => option(at + 1)));
    choice.value = `${chosen[index]}`;
    choice.onchange = () => explain([Number(choices[0].value), Number(choices[1].value)]);
  });
  fill(shared, pair.blocked.map(({ ball }) => el("option", {}, ball)));
  byId("shared-field", HTMLElement).hidden = pair.blocked.length < 2;
  shared.onchange = () => showPair(cards, pair);
  showPair(cards, pair);
}

/**
 * @param {number[][]} cards
 * @param {PairReport} pair
 */
function showPair(cards, pair) {
  const blocked = pair.blocked.at(shared.selectedIndex);
  whenChanged(verdict, [pair.explanation, blocked], () => [pair.explanation, " ", blocked?.explanation]);
  verdict.classList.toggle("good", pair.calls !== null);
  /** @type {RowReport[]} */
  const rows = pair.rows ?? (blocked ? [...blocked.rows, blocked.blocked_by] : []);
  const game = pair.calls ?? blocked?.blocked_by.balls ?? [];
  const last = pair.calls?.at(-1) ?? blocked?.ball;
  const shown = new Set([...pair.cards, ...rows.map(({ card }) => card)]);
  calls.hidden = game.length === 0;

  stepper.load(game.length, game.length, (step) => {
    const called = new Set(game.slice(0, step));
    /** @param {number} card */
    const draw = (card) =>
      grid(say("card", { card }), chunks(cards[card - 1], 5), (number, row) => {
        const picked = rows.find((one) => one.card === card && one.row === row);
        const state = picked?.balls.every((ball) => called.has(ball)) ? "won" : called.has(number) && "called";
        return [state, picked && "picked", number === last && "last"].filter(Boolean).join(" ");
      });
    fill(byId("cards", HTMLElement), [...shown].map(draw));
    if (step === 0) return say("called-none");
    const ending = blocked ? say("called-blocked", { card: blocked.blocked_by.card, ball: blocked.ball }) : say("called-tie");
    return `${say("called", { balls: [...called].join(", ") })} ${step < game.length ? say("winners-none") : ending}`;
  });
}
