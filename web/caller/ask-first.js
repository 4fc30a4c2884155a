// A question that must be answered before something is done.

import { byId, el, fill } from "../shared/dom.js";
import { say } from "../shared/language.js";

const dialog = byId("question", HTMLDialogElement);

/**
 * @param {string} title
 * @param {string} text
 * @param {string[]} choices
 * @returns {Promise<number | null>} which was chosen; nothing if none was
 */
export function askFirst(title, text, ...choices) {
  const buttons = choices.map((choice, at) => el("button", { onclick: () => dialog.close(`${at}`) }, choice));
  const cancel = el("button", { autofocus: true, onclick: () => dialog.close("") }, say("cancel"));
  fill(dialog, el("div", { class: "stack" }, el("h2", { id: "question-title" }, title), el("p", {}, text), el("div", { class: "row actions" }, buttons, cancel)));
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue ? Number(dialog.returnValue) : null)));
}
