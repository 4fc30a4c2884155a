// Other ways to a cutout than drawing it: the gallery of shapes, and pasted text.

import { ask } from "../shared/api.js";
import { byId, el, fill } from "../shared/dom.js";
import { handle } from "./form.js";
import { GAP, fromRows, labelled } from "./drawing.js";

/** @import { Drawing } from "./drawing.js" */

/** @param {(drawing: Drawing) => void} pick */
export async function fillGallery(pick) {
  const { shapes } = await ask("nets/shapes", {});
  const buttons = shapes.map(({ rows, name }, index) => {
    const square = (/** @type {string} */ label) => el("i", { class: label !== GAP && "square" });
    const picture = el("span", { class: "picture" }, rows.map((row) => el("span", {}, [...row].map(square))));
    const caption = name ? `Net ${name.net} (${name.family})` : `Shape ${index + 1}`;
    const button = el("button", { type: "button" }, picture, el("small", {}, caption));
    button.onclick = () => pick(labelled(fromRows(rows)));
    return button;
  });
  fill(byId("folding-shapes", HTMLElement), buttons.filter((_, index) => shapes[index].name));
  fill(byId("other-shapes", HTMLElement), buttons.filter((_, index) => !shapes[index].name));
}

/** @param {(drawings: Drawing[]) => void} take */
export function acceptPasting(take) {
  handle("paste", async ({ text }) => {
    const { cutouts, warnings } = await ask("nets/read", { text: text.value });
    take(cutouts.map(fromRows));
    return warnings;
  });
}
