// How long a game will last, how likely a tie is, and what is promised about it.

import { counted, el, sentence } from "../shared/dom.js";

/** @import { Cover, Outlook } from "../shared/types.js" */

/** @param {number} chance */
const percent = (chance) => (chance < 0.005 ? "Under 1%" : `${Math.round(chance * 100)}%`);
/** @type {(value: string, name: string) => HTMLElement} */
const fact = (value, name) => el("div", {}, el("dt", {}, name), el("dd", {}, value));
/** @type {(lead: string, limits: string[]) => HTMLElement} */
const promised = (lead, limits) => el("div", { class: "notice good" }, el("b", {}, lead), el("ul", {}, limits.map((limit) => el("li", {}, limit))));

/**
 * @param {Outlook} outlook that of a random draw
 * @param {Cover | null} cover if the order is prepared
 */
export function drawOutlook({ stages, prizes, games, promise }, cover) {
  const [first, last] = [stages[0], stages[stages.length - 1]];
  const several = prizes && prizes.count > 1 ? prizes : null;
  const isClear = cover ? !cover.lapsed : promise && !several;
  const tie = several ? "chance of a tie for some prize" : stages.length > 1 && !isClear ? "chance of a tie in stage 1" : "chance of a tie";
  const facts = [
    fact(counted(Math.round((several ?? last).mean_calls), "call"), several ? `on average, for ${counted(several.count, "prize")}` : "in an average game"),
    fact(isClear ? "None" : percent((several ?? first).tie), tie),
  ];
  const told = stages.map(({ goal, summary }) => sentence(stages.length > 1 ? `${goal}: ${summary}` : several ? `for the first prize, ${summary}` : summary));
  const shared = prizes && prizes.shared_place >= 0.005 && `Countback leaves a prize shared in ${percent(prizes.shared_place)} of games.`;
  const source = `From ${counted(games, "simulated game")}.`;
  return el(
    "div",
    { class: "stack outlook" },
    el("dl", { class: "facts" }, facts),
    el("small", {}, (cover && isClear ? [source] : [...told, shared, source]).filter(Boolean).join(" ")),
    cover ? drawCover(cover) : promise && promised("These cards cannot tie, within three limits:", promise),
  );
}

/** @param {Cover} cover */
function drawCover(cover) {
  if (cover.lapsed) return drawLapse(cover);
  const terms = cover.absent === null ? "however many cards are left out" : cover.absent === 0 ? "with every card in play" : `with up to ${counted(cover.absent, "card")} left out`;
  return promised(`Nobody shouts together, ${terms}.`, cover.truths);
}

/** @param {Cover} cover */
export function drawLapse({ absent }) {
  const covered = absent === null ? "" : `, with ${absent === 0 ? "none" : `up to ${absent}`} away`;
  return el("p", { class: "notice bad" }, `The promise of no ties has lapsed: the order was prepared for the cards then in play${covered}. A new game prepares another.`);
}
