// How long a game will last, how likely a tie is, and what is promised about it.

import { el, sentence } from "../shared/dom.js";

/** @import { Look } from "../shared/look.js" */
/** @import { Cover, Outlook } from "../shared/types.js" */

/** @param {number} chance */
const percent = (chance) => Math.round(chance * 100);
/** @type {(value: string, name: string) => HTMLElement} */
const fact = (value, name) => el("div", {}, el("dt", {}, name), el("dd", {}, value));
/** @type {(lead: string, limits: string[]) => HTMLElement} */
const promised = (lead, limits) => el("div", { class: "notice good" }, el("b", {}, lead), el("ul", {}, limits.map((limit) => el("li", {}, limit))));

/**
 * @param {Outlook} outlook that of a random draw
 * @param {Cover | null} cover if the order is prepared
 * @param {Look} look
 */
export function drawOutlook({ stages, prizes, games, promise }, cover, look) {
  const [first, last] = [stages[0], stages[stages.length - 1]];
  const several = prizes && prizes.count > 1 ? prizes : null;
  const isClear = cover ? !cover.lapsed : promise && !several;
  const tie = several ? "odds-tie-some-prize" : stages.length > 1 && !isClear ? "odds-tie-first-stage" : "odds-tie";
  const facts = [
    fact(look.say("odds-calls", { count: Math.round((several ?? last).mean_calls) }), look.say("odds-average", { count: several?.count ?? 1 })),
    fact(isClear ? look.say("odds-none") : look.say("odds-percent", { count: percent((several ?? first).tie) }), look.say(tie)),
  ];
  const told = stages.map(({ goal, summary }) => sentence(stages.length > 1 ? look.say("odds-stage", { goal, summary }) : several ? look.say("odds-first-prize", { summary }) : summary));
  const shared = prizes && prizes.shared_place >= 0.005 && look.say("odds-shared", { count: percent(prizes.shared_place) });
  const source = look.say("odds-source", { count: games });
  return el(
    "div",
    { class: "stack outlook" },
    el("dl", { class: "facts" }, facts),
    el("small", {}, (cover && isClear ? [source] : [...told, shared, source]).filter(Boolean).join(" ")),
    cover ? drawCover(cover, look) : promise && promised(look.say("odds-tie-free"), promise),
  );
}

/** @type {(cover: Cover, look: Look) => HTMLElement} */
function drawCover(cover, look) {
  if (cover.lapsed) return drawLapse(cover, look);
  return promised(cover.absent === null ? look.say("cover-any") : look.say("cover-some", { count: cover.absent }), cover.truths);
}

/** @type {(cover: Cover, look: Look) => HTMLElement} */
export function drawLapse({ absent }, look) {
  return el("p", { class: "notice bad" }, absent === null ? look.say("cover-lapsed") : look.say("cover-lapsed-away", { count: absent }));
}
