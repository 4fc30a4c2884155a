// Going through an evening's programme: on to what comes next, or to any other game.

import { button, byId, el, fill, part, whenChanged } from "../shared/dom.js";
import { say } from "../shared/language.js";
import { gameChip, isInterval } from "../shared/night.js";
import { askFirst } from "./ask-first.js";
import { pause } from "./auto.js";
import { act, state, watch } from "./desk.js";
import { rest } from "./keys.js";
import { openWinners } from "./winners.js";

/** @import { ItemView } from "../shared/types.js" */

const dialog = byId("running-order", HTMLDialogElement);
let isGoing = false;

/** @param {number} [to] the game; without it, whatever comes next */
async function goOn(to) {
  if (!state || isGoing) return;
  const { game } = state;
  dialog.close();
  isGoing = true;
  const isUnfinished = !game.over && game.called.length > 0;
  if (!isUnfinished || (await askFirst(say("leave-question"), say("leave-warning"), say("leave-yes"))) !== null) {
    await act("game/next", { from: [game.number, isInterval(game)], to });
    rest();
  }
  isGoing = false;
}

/** @type {(item: ItemView, now: number) => HTMLElement} */
function drawItem({ game, minutes, is_played, is_open }, now) {
  if (!game) return el("li", { class: "soft" }, `${say("interval")} · ${say("minute-count", { count: minutes })}`);
  const label = say(is_played ? "programme-back" : "programme-go");
  const go = el("button", { "aria-label": `${label}: ${game.heading}`, onclick: () => goOn(game.number) }, label);
  const standing = is_open ? go : el("b", {}, say(game.number === now ? "programme-now" : "programme-played"));
  return el("li", { class: "item" }, el("p", {}, gameChip(game), el("span", { dir: "auto" }, game.prizes)), standing);
}

watch(({ game, desk }) => {
  const [{ night }, isPaused] = [game, isInterval(game)];
  const hasNext = isPaused || Boolean(night?.next);
  const label = say(night?.next_interval && !isPaused ? "start-interval" : "next-game");
  fill(button("next-game"), label).hidden = !hasNext || !(game.over || isPaused);
  fill(button("skip-on"), label).hidden = !hasNext;
  button("show-record").hidden = !night || hasNext || !game.over;
  whenChanged(part("running"), [desk.night?.items, game.number], () => desk.night?.items.map((item) => drawItem(item, game.number)));
});

button("next-game").onclick = button("skip-on").onclick = () => goOn();
button("show-record").onclick = openWinners;
button("open-programme").onclick = () => (pause(), dialog.showModal());
