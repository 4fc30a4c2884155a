// Other ways to a cutout than drawing it: the gallery of shapes, and pasted text.

import { ask } from "../shared/api.js";
import { byId, el, fill } from "../shared/dom.js";
import { say } from "../shared/language.js";
import { handle } from "./form.js";
import { GAP, fromRows, labelled } from "./drawing.js";

/** @import { Drawing } from "./drawing.js" */

/** Steps of this many through the 35 shapes meet each once, with the nets well scattered. */
const STRIDE = 13;

/** @param {(drawing: Drawing) => void} pick */
export async function fillGallery(pick) {
  const { shapes } = await ask("nets/shapes", {});
  const button = (/** @type {string[]} */ rows, /** @type {string} */ caption) => {
    const square = (/** @type {string} */ label) => el("i", { class: label !== GAP && "square" });
    const picture = el("span", { class: "picture" }, rows.map((row) => el("span", {}, [...row].map(square))));
    return el("button", { type: "button", onclick: () => pick(labelled(fromRows(rows))) }, picture, el("small", {}, caption));
  };
  const sorted = shapes.map(({ rows, name }, index) =>
    button(rows, name ? say("gallery-net", { number: name.net, family: name.family }) : say("gallery-shape", { number: index + 1 })),
  );
  fill(byId("folding-shapes", HTMLElement), sorted.filter((_, index) => shapes[index].name));
  fill(byId("other-shapes", HTMLElement), sorted.filter((_, index) => !shapes[index].name));
  const mixed = shapes.map((_, index) => shapes[(STRIDE * (index + 1)) % shapes.length]);
  fill(byId("mixed-shapes", HTMLElement), mixed.map(({ rows }, index) => button(rows, say("gallery-shape", { number: index + 1 }))));
}

/** @param {(drawings: Drawing[]) => void} take */
export function acceptPasting(take) {
  handle("paste", async ({ text }) => {
    const { cutouts, warnings } = await ask("nets/read", { text: text.value });
    take(cutouts.map(fromRows));
    // Warnings stand beside the text, and must stay in sight.
    if (!warnings.length) byId("table", HTMLElement).scrollIntoView();
    return warnings;
  });
}
