// An input that cannot be read, shown as the terminal shows it: the line, with the place marked.

import { el, sentence } from "../shared/dom.js";
import { say } from "../shared/language.js";

/** @import { FaultPlace, InputFault } from "../shared/types.js" */

/**
 * @param {InputFault} fault
 * @param {HTMLTextAreaElement} text
 */
export function pointAt({ message, hint, place }, text) {
  const advice = hint && el("p", { lang: "en" }, sentence(hint));
  if (!place) return [el("p", { lang: "en" }, sentence(message)), advice];
  const [before, wrong, after] = place.excerpt;
  return [
    el("p", {}, el("b", {}, say("fault-line", { line: place.line })), el("span", { lang: "en" }, ` ${message}.`)),
    el("pre", {}, `${place.line} │ ${before}`, el("mark", {}, wrong || " "), after),
    advice,
    el("p", {}, el("button", { type: "button", onclick: () => select(place, text) }, say("fault-go", { line: place.line }))),
  ];
}

/**
 * @param {FaultPlace} place
 * @param {HTMLTextAreaElement} text
 */
function select({ line, column, excerpt }, text) {
  const lines = text.value.split("\n");
  const before = [...lines.slice(0, line - 1), [...(lines[line - 1] ?? "")].slice(0, column - 1).join("")];
  const start = before.join("\n").length;
  text.focus();
  text.setSelectionRange(start, start + excerpt[1].length);
  text.scrollLeft = widthOf(before[before.length - 1], text) - text.clientWidth / 2;
  text.scrollTop = (text.scrollHeight * line) / lines.length - text.clientHeight / 2;
}

/**
 * How wide the start of a line is in `text`, tabs and all.
 * @param {string} start
 * @param {HTMLTextAreaElement} text
 */
function widthOf(start, text) {
  const ruler = document.body.appendChild(el("span", {}, start));
  const { fontFamily, fontSize } = getComputedStyle(text);
  Object.assign(ruler.style, { fontFamily, fontSize, whiteSpace: "pre", position: "fixed" });
  const { width } = ruler.getBoundingClientRect();
  ruler.remove();
  return width;
}
