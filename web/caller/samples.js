// A corner of a card, by which a game is known at a glance.

import { el } from "../shared/dom.js";

/**
 * @param {string[]} samples what four cells hold, or one clue
 * @param {string | null} [colour] the deck's
 */
export function drawSamples(samples, colour) {
  const longest = Math.max(...samples.map((sample) => [...sample].length));
  const corner = el("span", { class: "samples", "aria-hidden": "true" }, samples.map((sample) => el("i", { dir: "auto" }, sample)));
  corner.style.setProperty("--letters", `${Math.max(2, longest)}`);
  if (colour) corner.style.setProperty("--hue", colour);
  return corner;
}
