// The cards that one player holds, marked by touch or by keyboard.

import { drawCard } from "../shared/card.js";
import { el } from "../shared/dom.js";
import { marksOn, setMarks } from "./marks.js";

/** @import { Look } from "../shared/deck-look.js" */
/** @import { CardView } from "../shared/types.js" */

/**
 * @param {CardView[]} cards
 * @param {Look} look
 * @param {{ isBook: boolean, sheetOf: (card: CardView) => string, onMark: (card: CardView) => void }} hand
 *   `sheetOf` gives the name under which a card's marks are kept
 */
export function drawHand(cards, look, { isBook, sheetOf, onMark }) {
  return cards.map((card) => {
    const sheet = sheetOf(card);
    /** @type {(cell: number, isMarked: boolean) => void} */
    function toggle(cell, isMarked) {
      setMarks(sheet, [...marksOn(sheet).filter((other) => other !== cell), ...(isMarked ? [cell] : [])]);
      onMark(card);
    }
    return el("div", { "data-sheet": sheet }, isBook && el("small", {}, look.say("card", { card: card.id })), drawCard(card, look, { marked: marksOn(sheet), toggle }));
  });
}

/** Shows the marks as they are kept, once something other than a tap has changed them. */
export function showMarks() {
  for (const card of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-sheet]"))) {
    const marks = marksOn(`${card.dataset.sheet}`);
    for (const cell of card.querySelectorAll("button")) cell.setAttribute("aria-pressed", `${marks.includes(Number(cell.dataset.cell))}`);
  }
}

// Another tab has marked a card.
addEventListener("storage", showMarks);
