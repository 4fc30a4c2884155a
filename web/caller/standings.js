// Who has won or is one away, for a caller who chooses to know.

import { byId, el, fill, sentence } from "../shared/dom.js";
import { request, watch } from "./desk.js";

/** @import { Standings } from "../shared/views.js" */

const box = byId("peek", HTMLInputElement);
const panel = byId("standings", HTMLElement);
let asking = new AbortController();

async function refresh() {
  asking.abort();
  const { signal } = (asking = new AbortController());
  panel.hidden = !box.checked;
  if (!box.checked) return void fill(panel);
  try {
    /** @type {Standings} */
    const { won, won_count, one_away, one_away_count } = await request("game/standings", undefined, signal);
    fill(
      panel,
      group("Has won", won.map(({ card, call }) => `card ${card} at call ${call}`), won_count),
      group("One away", one_away.map(({ card, needs }) => `card ${card} needs ${needs}`), one_away_count),
    );
  } catch (error) {
    if (!signal.aborted) fill(panel, sentence(error));
  }
}

/**
 * @param {string} name
 * @param {string[]} shown
 * @param {number} count
 */
function group(name, shown, count) {
  const more = count > shown.length && `, and ${(count - shown.length).toLocaleString("en")} more`;
  return el("p", {}, el("b", {}, `${name}: `), shown.join(", ") || "nobody", more);
}

watch(({ game }) => {
  byId("peeking", HTMLElement).hidden = game.bought;
  box.checked &&= !game.bought;
  refresh();
});
box.onchange = refresh;
