// Every game's winners: to name, to mend, and to keep as a file.

import { tell } from "../shared/contact.js";
import { byId, el, fill } from "../shared/dom.js";
import { onSubmit, whileBusy } from "../shared/forms.js";
import { say, words } from "../shared/language.js";
import { awardInWords, holder, ordinal } from "../shared/prizes.js";
import { askFirst } from "./ask-first.js";
import { pause } from "./auto.js";
import { codeOf, inTurn, request, save, state } from "./desk.js";
import { pages } from "./paper.js";

/** @import { Refusal } from "../shared/refusal.js" */
/** @import { Finisher, GameView, Regive, Won } from "../shared/types.js" */

const MOST_FINISHERS = 20;

const dialog = byId("winners", HTMLDialogElement);
const list = byId("prizes", HTMLElement);
const trouble = byId("winners-trouble", HTMLElement);

export function openWinners() {
  pause();
  fill(list);
  dialog.showModal();
  show();
}

/** @param {Promise<unknown>} [change] what to wait for first */
async function show(change) {
  try {
    await change;
    const { prizes, worths, also_finished } = await request("game/winners", {});
    const game = state?.game;
    if (!game) return;
    // The record ends with the winners of the game in hand.
    const awards = game.awards.flatMap(({ winners }, award) => winners.map(() => award));
    const won = prizes.map((prize, at) => drawPrize(game, { ...prize, worth: worths[at] }, at, awards[at - prizes.length + awards.length]));
    const closed = game.awards.flatMap((award, at) => (award.closes ? el("li", { class: "panel row spread" }, awardInWords(game, award, words), takingBack(game, at)) : []));
    fill(list, closed, won.length > 0 ? won.reverse() : el("li", {}, say("winners-none")), drawFinishers(also_finished));
    fill(trouble);
  } catch (error) {
    tell(trouble, error);
  }
}

/**
 * @param {GameView} game
 * @param {Won & { worth: string | null }} won
 * @param {number} prize its place in the record
 * @param {number} [award] its award, if it is of the game in hand
 */
function drawPrize(game, won, prize, award) {
  const { card, at } = won;
  const time = at && words.dateAndTime(at);
  const finished = won.finished && won.finished !== won.call && say("winner-finished", { call: won.finished });
  const facts = [won.jackpot && say("jackpot"), say("game", { game: won.game }), `${won.prize}, ${ordinal(won.place, words)}`, say("winner-call", { call: won.call }), finished, time];
  const name = el("input", { value: won.name, maxlength: 80, dir: "auto" });
  name.onchange = () => inTurn("game/winners/name", { prize, card, typed: name.value }).catch((error) => tell(trouble, error));
  return el(
    "li",
    { class: "panel stack" },
    el("p", {}, el("b", {}, holder(game, card, words), won.worth && [" · ", el("bdi", {}, won.worth)]), " ", el("small", {}, facts.filter(Boolean).join(" · "))),
    el("label", { class: "field" }, say("winner-name"), name),
    award !== undefined && mending(game, { prize, card }, award),
  );
}

/** @param {Finisher[]} all */
function drawFinishers(all) {
  const titleOf = (/** @type {Finisher} */ { game, prize }) => `${say("game", { game })} · ${prize}`;
  const titles = all.map(titleOf);
  return [...new Set(titles)].reverse().map((prize) => {
    const some = all.filter((_, at) => titles[at] === prize);
    const cards = some.slice(0, MOST_FINISHERS).map(({ card, finished }) => say("standings-finished", { card, call: finished }));
    if (some.length > cards.length) cards.push(say("standings-more", { count: some.length - cards.length }));
    return el("li", { class: "soft" }, say("winners-also", { prize, cards: cards.join("; ") }));
  });
}

/**
 * The button that takes back one winner of an award, or opens a closed prize again. It asks first, and says what else would go.
 * @param {GameView} game
 * @param {number} award
 * @param {string} [card]
 */
function takingBack(game, award, card) {
  const [asked, label, whole] = [{ awards: game.awards.length, award, card }, say(card ? "prize-take-back" : "prize-reopen"), game.awards[award]];
  async function takeBack() {
    const others = (await request("game/claims/foresee-undo", asked)).map((other) => awardInWords(game, other, words));
    const title = awardInWords(game, { ...whole, winners: whole.winners.filter((winner) => winner.card === card) }, words);
    const text = others.length > 0 ? say("take-back-with", { awards: others.join("; ") }) : say("take-back-alone");
    if ((await askFirst(title, text, label)) !== null) await inTurn("game/claims/undo", asked);
  }
  return el("button", { type: "button", onclick: () => show(takeBack()) }, label);
}

/**
 * @param {GameView} game
 * @param {{ prize: number, card: string }} which
 * @param {number} award
 */
function mending(game, which, award) {
  const typed = el("input", { autocomplete: "off", required: true });
  const label = say(game.bought ? "right-ticket" : "right-card");
  const form = el("form", { class: "entry" }, el("label", { class: "field" }, label, typed), el("button", {}, say("prize-give")), takingBack(game, award, which.card));
  onSubmit(form, () => regive({ ...which, typed: typed.value }));
  return el("details", {}, el("summary", {}, say("prize-wrong")), form);
}

/**
 * Gives a prize to another card. If the app has a doubt, the caller is asked.
 * @param {Regive} asked
 */
async function regive(asked) {
  const giving = inTurn("game/winners/correct", asked);
  await show(giving);
  const kind = await giving.catch((/** @type {Refusal} */ error) => error.kind);
  if (kind !== "odd-ticket" && kind !== "finished-later") return;
  const overrule = el("button", {}, say(kind === "odd-ticket" ? "claim-vouch" : "prize-give-anyway"));
  overrule.onclick = () => regive(kind === "odd-ticket" ? { ...asked, typed: `${asked.typed}!` } : { ...asked, even_if_later: true });
  trouble.appendChild(overrule).scrollIntoView({ block: "nearest" });
}

/** @type {(id: string, saving: () => Promise<unknown>) => void} */
function offer(id, saving) {
  const button = byId(id, HTMLButtonElement);
  button.onclick = () => whileBusy(button, saving).catch((error) => tell(trouble, error));
}

const clock = () => ({ minutes_east: -new Date().getTimezoneOffset() });
offer("download-winners", () => save(`winners-${codeOf()}.csv`, "game/winners.csv", clock()));
offer("download-table", () => save(`record-${codeOf()}.csv`, "game/record.csv", clock()));
offer("download-record", () => save(`record-${codeOf()}.pdf`, "game/record.pdf", pages()));
