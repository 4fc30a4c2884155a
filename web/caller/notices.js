// What the app says of a file or a list, with the control that changes how it is read.

import { byId, el, sentence } from "../shared/dom.js";
import { say } from "../shared/language.js";
import { PARTS, fields } from "./plan-fields.js";
import { change, plan, turnTo } from "./plan.js";

/** @import { Hint } from "../shared/types.js" */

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
  /** @type {(text: string, onclick: () => unknown) => HTMLElement} */
  const button = (text, onclick) => el("button", { onclick }, text);
  if (setting === "words" || setting === "clues") return [button(say(setting === "words" ? "read-as-words" : "read-as-clues"), () => change({ ...turnTo(setting), file: plan.file, file_name: plan.file_name }))];
  const field = fields[`${PARTS.find(({ path }) => path === `reading.${setting}`)?.names}`];
  const name = field.closest("label")?.firstChild?.textContent?.trim();
  if (values.length === 0) return [button(`${name}…`, () => Object.assign(byId("misread", HTMLElement), { open: true }) && field.focus())];
  /** @param {string} value */
  const enter = (value) => Object.assign(field, { value }).dispatchEvent(new Event("input", { bubbles: true }));
  return values.map((value) => button(`${name}: ${value ? `“\u2068${value}\u2069”` : say("find-out").toLowerCase()}`, () => enter(value)));
}
