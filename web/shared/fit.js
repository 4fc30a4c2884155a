// Shrinking text until it fits a box whose size does not depend on it.

import { el, fill } from "./dom.js";

const STEP = 0.9;
/** In pixels. A box that is still too low gets the class and the event `overfull`, to find more room by. */
const SMALLEST = 11;
/** As on paper, a word shrinks further than that before it is broken, and then breaks between syllables if it can. */
const NARROWEST = { words: 8.5, syllables: 8.5, letters: SMALLEST };

/** @type {WeakMap<Element, string[]>} each text in its syllables */
const spellings = new WeakMap();

const observer = new ResizeObserver((entries) => {
  const boxes = entries.map((entry) => /** @type {HTMLElement} */ (entry.target));
  boxes.filter((box) => !box.isConnected).forEach((box) => observer.unobserve(box));
  fit(boxes.filter((box) => box.isConnected));
});

/** @type {(box: HTMLElement) => HTMLElement} */
const textOf = (box) => /** @type {HTMLElement} */ (box.firstElementChild);
/** @type {(box: HTMLElement) => boolean} */
const isTooWide = (box) => textOf(box).scrollWidth > box.clientWidth;
/** @type {(box: HTMLElement) => boolean} */
const isTooTall = (box) => textOf(box).offsetHeight > box.clientHeight;

/** @param {HTMLElement[]} boxes */
function fit(boxes) {
  boxes.forEach((box) => box.classList.remove("overfull"));
  let left = boxes;
  for (const [breaks, narrowest] of Object.entries(NARROWEST)) {
    for (const box of left) {
      const spelling = spellings.get(box);
      box.dataset.breaks = breaks;
      if (spelling) fill(textOf(box), breaks === "words" ? spelling.join("") : spelling.flatMap((piece, at) => [at > 0 && el("span", { class: "shy" }), piece]));
    }
    shrink(left, narrowest);
    left = left.filter(isTooWide);
  }
  const overfull = boxes.filter(isTooTall);
  overfull.forEach((box) => box.classList.add("overfull"));
  overfull.forEach((box) => box.dispatchEvent(new Event("overfull", { bubbles: true })));
}

/**
 * Sets each box's `--scale`. All shrink in step, so that the page is laid out once a step and not once a box.
 * @param {HTMLElement[]} boxes
 * @param {number} narrowest the least size for text that is too wide
 */
function shrink(boxes, narrowest) {
  let left = boxes.map((box) => ({ box, full: parseFloat(getComputedStyle(box).fontSize) })).map((it) => ({ ...it, size: Math.max(it.full, SMALLEST) }));
  while (left.length > 0) {
    for (const { box, full, size } of left) box.style.setProperty("--scale", `${size / full}`);
    left = left.flatMap((it) => {
      const least = isTooWide(it.box) ? narrowest : isTooTall(it.box) ? SMALLEST : it.size;
      return it.size > least ? { ...it, size: Math.max(STEP * it.size, least) } : [];
    });
  }
}

/**
 * A box that fills its parent, with `text` as large in it as its style allows.
 * @param {string | number | HTMLElement} text
 * @param {string} [hyphenated] the same with soft hyphens
 */
export function fitted(text, hyphenated) {
  const box = el("span", { class: "fitted" }, text instanceof HTMLElement ? text : el("span", { dir: "auto" }, text));
  if (typeof hyphenated === "string") spellings.set(box, hyphenated.split("\u00ad"));
  observer.observe(box);
  return box;
}
