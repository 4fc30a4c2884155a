// What is played for, in pictures and in words.

import { drawFigure } from "./card.js";
import { el } from "./dom.js";

/** @import { Look } from "./deck-look.js" */
/** @import { PrizeView } from "./types.js" */
/** @typedef {Pick<PrizeView, "name" | "places" | "figure" | "worth"> & Partial<PrizeView>} Prize */

/**
 * One pattern, or a list of all the prizes that have a figure.
 * @param {Prize[]} prizes
 * @param {string | null} note
 * @param {Look} look
 * @param {(prize: number) => string} [outcome] stands in a list in place of a prize's worth
 */
export function drawGoal(prizes, note, look, outcome) {
  const [{ figure, places }, ...others] = prizes.filter((prize) => prize.figure);
  const small = note && el("small", {}, note);
  if (figure && others.length === 0) {
    const label = look.say("to-win", { count: places });
    return [drawFigure(figure), el("p", {}, el("span", { lang: look.language }, label), el("b", { lang: look.language }, figure.goal), small)];
  }
  const items = prizes.map((prize, at) => prize.figure && el("li", { "data-state": prize.state, class: prize.worth && !outcome?.(at) && "priced" }, drawPrize(prize, outcome?.(at) || prize.worth || prize.figure.goal)));
  return [el("div", { class: "prize-list" }, el("ul", { lang: look.language, "aria-label": look.say("prizes") }, items), small)];
}

/** @type {(prize: Prize, note: string) => (HTMLElement | null)[]} */
export function drawPrize({ figure, name, places }, note) {
  return [figure && drawFigure(figure), el("span", { class: "prize" }, el("b", {}, name, places > 1 && ` × ${places}`), " ", el("span", {}, note))];
}
