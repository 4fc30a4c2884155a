// What the app says of a file or a list, with the control that changes how it is read.

import { byId, el, sentence } from "../shared/dom.js";
import { carryListTo, fields, form } from "./plan.js";

/** @import { Hint } from "../shared/types.js" */

/** A setting's field, where that has another name. */
const FIELDS = new Map([["game", "fileGame"], ["balls", "fileBalls"]]);

/**
 * @param {{ message: string, hint: Hint | null }} notice
 * @param {boolean} isRefusal
 */
export function drawNotice({ message, hint }, isRefusal) {
  const remedy = hint && el("p", { class: "row" }, buttonsFor(hint), hint.purpose);
  return el("div", { class: isRefusal ? "notice stack bad" : "notice stack" }, el("p", {}, sentence(message)), remedy);
}

/** @param {Hint} hint */
function buttonsFor({ setting, values }) {
  if (setting === "words" || setting === "clues") return [changing(`Read it as ${setting}`, () => carryListTo(setting))];
  const field = fields[FIELDS.get(setting) ?? setting];
  const name = field.closest("label")?.firstChild?.textContent?.trim();
  const reveal = () => (byId("misread", HTMLDetailsElement).open = true);
  if (values.length === 0) return [Object.assign(el("button", {}, `${name}…`), { onclick: () => reveal() && field.focus() })];
  return values.map((value) => changing(`${name}: ${value ? `“\u2068${value}\u2069”` : "find out"}`, () => reveal() && (field.value = value)));
}

/**
 * A button that changes the form.
 * @param {string} text
 * @param {() => unknown} change
 */
function changing(text, change) {
  const button = el("button", {}, text);
  button.onclick = () => {
    change();
    form.dispatchEvent(new Event("reread"));
  };
  return button;
}
