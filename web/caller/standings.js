// Who has won or is one away, for a caller who chooses to know.

import { latestOnly } from "../shared/api.js";
import { tell } from "../shared/contact.js";
import { byId, el, fill } from "../shared/dom.js";
import { say } from "../shared/language.js";
import { request, state, watch } from "./desk.js";

/** @import { WrittenBall, Standings } from "../shared/types.js" */

const box = byId("peek", HTMLInputElement);
const panel = byId("standings", HTMLElement);
const nextSignal = latestOnly();

async function refresh() {
  const signal = nextSignal();
  panel.hidden = !box.checked;
  if (!box.checked) return void fill(panel);
  try {
    const all = await request("game/standings", {}, signal);
    fill(
      panel,
      all.flatMap(({ prize, won, won_count, one_away, one_away_count }) => [
        all.length > 1 && el("h3", {}, state?.game.prizes[prize]?.name),
        group(say("standings-won"), won.map(({ card, call }) => say("standings-finished", { card, call })), won_count - won.length),
        group(say("standings-close"), waitingFor(one_away), one_away_count - one_away.length),
      ]),
    );
  } catch (error) {
    if (!signal.aborted) tell(panel, error);
  }
}

/**
 * Each ball that would end somebody's wait, with the cards that need it.
 * @param {Standings["one_away"]} waiting
 */
function waitingFor(waiting) {
  const cardsOf = (/** @type {WrittenBall | null} */ ball) => waiting.filter(({ needs }) => needs === ball).map(({ card }) => card);
  return [...new Set(waiting.map(({ needs }) => needs))].map((ball) => {
    const cards = cardsOf(ball);
    return ball === null ? say("standings-any", { cards: cards.join(", ") }) : say("standings-waiting", { count: cards.length, cards: cards.join(", "), ball });
  });
}

/**
 * @param {string} name
 * @param {string[]} shown
 * @param {number} unlisted how many cards are left out
 */
function group(name, shown, unlisted) {
  const more = unlisted > 0 && `; ${say("standings-more", { count: unlisted })}`;
  return el("p", {}, el("b", {}, `${name} `), shown.join("; ") || say("standings-nobody"), more);
}

watch(({ game }) => {
  byId("peeking", HTMLElement).hidden = game.bought;
  box.checked &&= !game.bought;
  refresh();
});
box.onchange = refresh;
