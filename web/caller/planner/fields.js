// The planner's controls. One that holds no sound value changes nothing, and keeps its form from being used.

import { el } from "../../shared/dom.js";
import { say, words } from "../../shared/language.js";

/** @import { Child } from "../../shared/dom.js" */
/** @import { Currency } from "../../shared/types.js" */

/** @type {(label: string, ...controls: Child[]) => HTMLElement} */
export const field = (label, ...controls) => el("label", { class: "field" }, label, ...controls);

/** @type {(input: HTMLInputElement, take: (text: string) => void) => HTMLInputElement} */
function taking(input, take) {
  input.oninput = () => input.validity.valid && take(input.value);
  return input;
}

/** @type {(value: string, take: (text: string) => void) => HTMLInputElement} */
export const textInput = (value, take) => taking(el("input", { value, maxlength: 80, dir: "auto" }), take);

/** @type {(value: number, take: (count: number) => void) => HTMLInputElement} */
export function countInput(value, take) {
  const input = el("input", { value, inputmode: "numeric", pattern: "\\s*\\d{1,9}\\s*", required: true, title: say("whole-number") });
  return taking(input, (text) => take(Number(text)));
}

/**
 * It is no number field, which in some languages would drop the comma of `4,50` without a word.
 * @param {number} amount in minor units, as `take` gets it
 * @param {Currency} currency
 * @param {(amount: number) => void} take
 */
export function amountInput(amount, { digits }, take) {
  const value = (amount / 10 ** digits).toFixed(amount % 10 ** digits === 0 ? 0 : digits).replace(".", (0.5).toLocaleString(words.language).includes(",") ? "," : ".");
  const pattern = `\\s*\\d{0,11}([.,]\\d{0,${digits}})?\\s*`;
  const input = el("input", { value, inputmode: "decimal", pattern, title: say("plain-amount", { count: digits }) });
  return taking(input, (text) => {
    const [whole, places = ""] = text.trim().split(/[.,]/);
    take(Number(whole + places.padEnd(digits, "0")));
  });
}

/** @type {(choices: [value: string, text: string][], chosen: string, take: (value: string) => void) => HTMLSelectElement} */
export function choice(choices, chosen, take) {
  const list = el("select", {}, choices.map(([value, text]) => el("option", { value, selected: value === chosen }, text)));
  list.onchange = () => take(list.value);
  return list;
}

/** @type {(label: string, checked: boolean, take: (isTicked: boolean) => void) => HTMLElement} */
export function tick(label, checked, take) {
  const box = el("input", { type: "checkbox", checked });
  box.onchange = () => take(box.checked);
  return el("label", { class: "tick whole" }, box, label);
}

/**
 * @template {HTMLElement} Control
 * @param {string} label
 * @param {Control} control
 */
export function named(label, control) {
  control.ariaLabel = label;
  return control;
}

/**
 * Draws a part of the form anew, and gives the focus back to the control of the same name.
 * @param {HTMLElement} root
 * @param {() => void} draw
 */
export function keepingFocus(root, draw) {
  const nameOf = (/** @type {Element} */ control) => control.ariaLabel ?? (control.closest("label") ?? control).textContent;
  const focused = root.contains(document.activeElement) && document.activeElement && nameOf(document.activeElement);
  draw();
  if (focused) [...root.querySelectorAll(/** @type {"input"} */ ("input, select, button"))].find((control) => nameOf(control) === focused)?.focus();
}
