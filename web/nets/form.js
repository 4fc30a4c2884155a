// A form that asks the app, and shows a refusal or warnings in its own notice.

import { tell } from "../shared/contact.js";
import { byId, fill, sentence } from "../shared/dom.js";
import { fieldsOf, whileBusy } from "../shared/forms.js";

/** @import { Fields } from "../shared/forms.js" */

/**
 * @param {string} id
 * @param {(fields: Fields, button: HTMLButtonElement) => Promise<string[] | void>} work
 */
export function handle(id, work) {
  const form = byId(id, HTMLFormElement);
  const notice = /** @type {Element} */ (form.querySelector(".notice"));
  form.onsubmit = async (event) => {
    event.preventDefault();
    const button = /** @type {HTMLButtonElement} */ (event.submitter);
    fill(notice);
    try {
      const warnings = await whileBusy(button, () => work(fieldsOf(form), button));
      if (warnings) fill(notice, warnings.map(sentence).join(" "));
    } catch (error) {
      tell(notice, error);
    }
  };
  return form;
}
