// Shrinking text until it fits a box whose size does not depend on it.

import { el } from "./dom.js";

const STEP = 0.9;
/** Below this scale a word is broken rather than shrunk further. */
const BREAK_WORDS = 0.4;
const SMALLEST = 0.08;

const observer = new ResizeObserver((entries) => {
  let boxes = entries.map((entry) => /** @type {HTMLElement} */ (entry.target));
  boxes.filter((box) => !box.isConnected).forEach((box) => observer.unobserve(box));
  // All boxes shrink in step, so that the page is laid out once a step and not once a box.
  for (let scale = 1; scale > SMALLEST && boxes.length > 0; scale *= STEP) {
    for (const box of boxes) {
      box.style.setProperty("--scale", `${scale}`);
      box.classList.toggle("broken", scale < BREAK_WORDS);
    }
    boxes = boxes.filter(overflows);
  }
});

/** @param {HTMLElement} box */
function overflows(box) {
  const text = /** @type {HTMLElement} */ (box.firstElementChild);
  return text.scrollWidth > box.clientWidth || text.offsetHeight > box.clientHeight;
}

/**
 * A box that fills its parent, with `text` as large in it as its style allows.
 * @param {string | number} text
 */
export function fitted(text) {
  const box = el("span", { class: "fitted" }, el("span", { dir: "auto" }, text));
  observer.observe(box);
  return box;
}
