// Balls that were typed and not called. Each is shown until it is called or the caller lets it go,
// through further calls and through a reload.

import { byId, el, whenChanged } from "../shared/dom.js";
import { say, words } from "../shared/language.js";
import { recall, remember } from "../shared/memory.js";
import { state, watch } from "./desk.js";

/**
 * @typedef {object} Uncalled
 * @property {string} typed
 * @property {string} game
 * @property {boolean} hasCome whether that ball had come before, so that another was probably meant
 * @property {string} why
 */

/** A ball that is on its way for longer is shown too. */
const PATIENCE = 1000;

const place = byId("uncalled", HTMLElement);
let all = /** @type {Uncalled[] | null} */ (recall("uncalled")) ?? [];
/** @type {Set<Uncalled>} */
const onTheirWay = new Set();

const gameInHand = () => `${state?.game.name} ${state?.game.number}`;

/** @param {string} typed */
function hasCome(typed) {
  const number = Number(typed.replace(/^\D+/, ""));
  return (state?.calls ?? []).some((ball) => (typeof ball === "number" ? ball === number : ball.toLowerCase() === typed.toLowerCase()));
}

/**
 * @param {string} typed
 * @param {string} why
 * @param {string} [game]
 */
export function noteUncalled(typed, why, game = gameInHand()) {
  const ball = { typed, why, game, hasCome: hasCome(typed) };
  keep([...all.filter((other) => other.typed !== typed), ball]);
}

/**
 * Holds a ball as not called until `calling` says that it is.
 * @param {string} typed
 * @param {Promise<string>} calling gives why it was refused, or nothing
 */
export async function followCall(typed, calling) {
  const ball = { typed, why: "", game: gameInHand(), hasCome: hasCome(typed) };
  onTheirWay.add(ball);
  keep([...all, ball]);
  setTimeout(() => onTheirWay.delete(ball) && keep(all), PATIENCE);
  const why = await calling;
  keep(all.filter((other) => other !== ball));
  if (why) noteUncalled(typed, why, ball.game);
}

/** @param {Uncalled[]} balls */
function keep(balls) {
  all = balls;
  remember("uncalled", all);
  const shown = all.filter((ball) => ball.game === gameInHand() && !onTheirWay.has(ball));
  whenChanged(place, shown.map(({ typed, why }) => [typed, why]), () => shown.map(draw));
}

/** @param {Uncalled} ball */
function draw({ typed, why }) {
  const remove = el("button", { "aria-label": say("claim-remove-card", { card: typed }), onclick: () => keep(all.filter((other) => other.typed !== typed)) }, "×");
  return el("div", { class: "notice bad" }, el("p", {}, words.parts("not-called", { ball: el("b", { dir: "auto" }, typed) }), el("small", {}, why)), remove);
}

watch(() => {
  if (all.length === 0) return;
  const own = all.filter((ball) => ball.game === gameInHand());
  for (const ball of own) ball.hasCome &&= hasCome(ball.typed);
  keep(own.filter((ball) => ball.hasCome || !hasCome(ball.typed)));
});
