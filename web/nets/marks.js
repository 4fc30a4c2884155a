// Marks that have a way up. Each is written as the character that it looks like.

import { byId, el, fill } from "../shared/dom.js";
import { say } from "../shared/language.js";
import { charactersOf, shown } from "./drawing.js";

/** Each mark's characters, a quarter turn clockwise apart, and how they are spoken. */
const MARKS = [
  { name: "arrow", ways: "↑→↓←", spoken: ["up", "right", "down", "left"] },
  { name: "bar", ways: "│─", spoken: ["upright", "level"] },
  { name: "half", ways: "⬒◨⬓◧", spoken: ["top", "right", "bottom", "left"] },
  { name: "corner", ways: "◤◥◢◣", spoken: ["top-left", "top-right", "bottom-right", "bottom-left"] },
  { name: "dot", ways: "●", spoken: [] },
];

const palette = byId("palette", HTMLFieldSetElement);

/** @param {string} label */
function markOf(label) {
  const mark = MARKS.find(({ ways }) => [...ways].includes(label));
  return mark && { ...mark, turns: mark.ways.indexOf(label) };
}

/**
 * A label as it is printed on its square. Marks are drawn, since few fonts have them all.
 * @param {string} label
 */
export function printed(label) {
  const mark = markOf(label);
  if (mark) return el("i", { class: `mark mark-${mark.name} turn-${mark.turns}` }, label);
  if (charactersOf(label).length === 1) return shown(label);
  // Its longest word fits across the square, and all of it down.
  const longest = Math.max(...label.split(" ").map((word) => charactersOf(word).length));
  const text = el("bdi", { class: "long" }, label);
  text.style.setProperty("--size", `${Math.min(2 / Math.min(longest, 12), 1.6 / Math.sqrt(label.length), 0.9)}em`);
  return text;
}

/**
 * A label for a screen reader.
 * @param {string} label
 */
export function spoken(label) {
  const mark = markOf(label);
  const way = mark?.spoken[mark.turns];
  return mark ? say(`stamp-${mark.name}`) + (way ? ` ${say(`way-${way}`)}` : "") : shown(label);
}

/**
 * What a click makes of `label`: the chosen mark, or its next turn. Nothing if no mark is chosen.
 * @param {string} label
 */
export function stamped(label) {
  const ways = /** @type {HTMLInputElement | null} */ (palette.querySelector(":checked"))?.value;
  return ways ? ways[([...ways].indexOf(label) + 1) % ways.length] : undefined;
}

export function fillPalette() {
  const chosen = /** @type {HTMLInputElement | null} */ (palette.querySelector(":checked"))?.value ?? "";
  const choices = [{ name: "squares", ways: "" }, ...MARKS].map(({ name: id, ways }) => {
    const name = say(`stamp-${id}`);
    return el(
      "label",
      { title: name },
      el("input", { type: "radio", name: "stamp", value: ways, checked: ways === chosen, "aria-label": name }),
      el("span", { class: ways && "sample", "aria-hidden": "true" }, ways ? printed(ways[0]) : name),
    );
  });
  fill(palette, choices);
}
