// The nets puzzle: each cutout with its verdict. The nets page does the folding.

import { byId, el, fill, sentence } from "../shared/dom.js";
import { say } from "../shared/language.js";
import { grid } from "./grid.js";

/** @import { NetsSolved } from "../shared/types.js" */
/** @import { Answer } from "./main.js" */

/**
 * @param {NetsSolved} nets
 * @param {Answer} answer
 */
export function showNets({ drawings, comparison }, answer) {
  answer(comparison.answer, comparison.explanation);
  // The hosts differ in where the nets page is, and the bar knows.
  const address = new URL(byId("nets-page", HTMLAnchorElement).href);
  const figures = ["first", "second"].map((name, index) => {
    const [rows, { opposite, explanation }] = [drawings[index], comparison.cutouts[index]];
    address.searchParams.set(name, rows.join(" "));
    /** @param {string} letter */
    const mark = (letter) => (letter ? `square pair-${opposite?.findIndex((pair) => pair.includes(letter)) ?? "none"}` : "gap");
    return el(
      "figure",
      {},
      grid(say(`${name}-cutout`), rows.map((row) => [...row].map((letter) => letter.replace(".", ""))), mark),
      el("figcaption", {}, sentence(say("cutout-verdict", { verdict: explanation })), opposite && ` ${say("opposite-faces")} ${opposite.map((pair) => pair.join("–")).join(", ")}.`),
    );
  });
  fill(byId("cutouts", HTMLElement), figures);
  byId("fold-them", HTMLAnchorElement).href = address.href;
}
