// How long a game will last, and how likely a tie is.

import { counted, el, sentence } from "../shared/dom.js";

/** @import { Outlook } from "../shared/types.js" */

/** @param {Outlook} outlook */
export function drawOutlook({ stages, games, promise }) {
  /** @type {(value: string, name: string) => HTMLElement} */
  const fact = (value, name) => el("div", {}, el("dt", {}, name), el("dd", {}, value));
  const [first, last] = [stages[0], stages[stages.length - 1]];
  const percent = first.tie < 0.005 ? "Under 1%" : `${Math.round(first.tie * 100)}%`;
  const facts = [
    fact(counted(Math.round(last.mean_calls), "call"), "in an average game"),
    fact(promise ? "None" : percent, stages.length > 1 ? "chance of a tie in stage 1" : "chance of a tie"),
  ];
  const told = stages.map(({ goal, summary }) => sentence(stages.length > 1 ? `${goal}: ${summary}` : summary));
  const limits = promise && el("ul", {}, promise.map((limit) => el("li", {}, limit)));
  return el(
    "div",
    { class: "stack outlook" },
    el("dl", { class: "facts" }, facts),
    el("small", {}, `${told.join(" ")} From ${counted(games, "simulated game")}.`),
    limits && el("div", { class: "notice good" }, el("b", {}, "These cards cannot tie, within three limits:"), limits),
  );
}
