// A form that asks the server, and shows a refusal in its own notice.

import { byId, fill, sentence } from "../shared/dom.js";
import { fieldsOf, whileBusy } from "../shared/forms.js";

/** @import { Fields } from "../shared/forms.js" */

/**
 * @param {string} id
 * @param {(fields: Fields, button: HTMLButtonElement) => Promise<void>} work
 */
export function handle(id, work) {
  const form = byId(id, HTMLFormElement);
  const notice = /** @type {Element} */ (form.querySelector(".notice"));
  form.onsubmit = async (event) => {
    event.preventDefault();
    const button = /** @type {HTMLButtonElement} */ (event.submitter);
    fill(notice);
    try {
      await whileBusy(button, () => work(fieldsOf(form), button));
    } catch (error) {
      fill(notice, sentence(error));
    }
  };
  return form;
}
