// Reading forms.

import { say } from "./words.js";

/** @typedef {Record<string, HTMLInputElement>} Fields */

/**
 * A form's controls by name. Lists, text areas and groups of radio buttons have a `value` too.
 * @param {HTMLFormElement} form
 */
export function fieldsOf(form) {
  return /** @type {Fields} */ (/** @type {unknown} */ (form.elements));
}

/**
 * Handles a form on the page, instead of sending it.
 * @param {HTMLFormElement} form
 * @param {(fields: Fields) => unknown} handle
 */
export function onSubmit(form, handle) {
  form.onsubmit = (event) => {
    event.preventDefault();
    handle(fieldsOf(form));
  };
}

/**
 * The count in a field. Anything else is 0, which the server refuses in words.
 * @param {HTMLInputElement} field
 */
export function countIn(field) {
  const count = Number(field.value);
  return Number.isSafeInteger(count) && count > 0 ? count : 0;
}

/**
 * Keeps a button from being pressed again until its work is done.
 * @template Result
 * @param {HTMLButtonElement} button
 * @param {() => Promise<Result>} work
 */
export async function whileBusy(button, work) {
  if (button.ariaBusy === "true") return;
  const label = button.textContent;
  [button.ariaBusy, button.textContent] = ["true", say("busy")];
  try {
    return await work();
  } finally {
    [button.ariaBusy, button.textContent] = ["false", label];
  }
}
