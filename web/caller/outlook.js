// How long a game will last, how likely a tie is, and what is promised about it.

import { el, sentence } from "../shared/dom.js";
import { say } from "../shared/language.js";

/** @import { Cover, Outlook } from "../shared/types.js" */

/** @param {number} chance */
const percent = (chance) => Math.round(chance * 100);
/** @type {(value: string, name: string) => HTMLElement} */
export const fact = (value, name) => el("div", {}, el("dt", {}, name), el("dd", {}, value));
/** @type {(lead: string, limits: string[]) => HTMLElement} */
const promised = (lead, limits) => el("div", { class: "notice good" }, el("b", {}, lead), el("ul", {}, limits.map((limit) => el("li", {}, limit))));

/**
 * @param {Outlook} outlook
 * @param {Cover | null} cover if the order is prepared
 */
export function drawOutlook(outlook, cover) {
  const { prizes, mean_calls, minutes, tie, tie_name, promise } = outlook;
  const facts = [
    fact(say("odds-calls", { count: Math.round(mean_calls) }), cover ? say("odds-prepared") : say("odds-average", { count: prizes })),
    fact(say("minutes-short", { count: Math.round(minutes) }), say("odds-minutes")),
    fact(tie === null ? say("odds-none") : say("odds-percent", { count: percent(tie) }), tie_name),
  ];
  const told = [...stagesInWords(outlook), ...(cover ? [cover.list] : sources(outlook))];
  return el(
    "div",
    { class: "stack outlook" },
    el("dl", { class: "facts" }, facts),
    el("small", {}, told.filter(Boolean).join(" ")),
    cover ? drawCover(cover) : promise && promised(say("odds-tie-free"), promise),
  );
}

/** @type {(outlook: Outlook) => (string | null)[]} */
function stagesInWords({ stages, prizes }) {
  return stages.map(({ goal, summary, mean_calls }) => {
    if (stages.length === 1 && prizes === 1) return summary && sentence(summary);
    const values = { goal, summary: summary ?? say("odds-stage-call", { call: Math.round(mean_calls) }) };
    return sentence(say(prizes > 1 ? "odds-first-prize" : "odds-stage", values));
  });
}

/** @type {(outlook: Outlook) => (string | false)[]} */
function sources({ shared_place, games }) {
  const shared = percent(shared_place ?? 0);
  return [shared > 0 && say("odds-shared", { count: shared }), say("odds-source", { count: games })];
}

/** @param {Cover} cover */
function drawCover({ promise, lapsed, truths }) {
  return lapsed ? el("p", { class: "notice bad" }, promise) : promised(promise, truths);
}
