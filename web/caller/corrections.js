// Putting the right ball in the place of one that was mistyped, however long ago.

import { tell } from "../shared/contact.js";
import { byId, el, fill } from "../shared/dom.js";
import { fieldsOf, onSubmit } from "../shared/forms.js";
import { say } from "../shared/language.js";
import { pause } from "./auto.js";
import { send, state } from "./desk.js";

/** @import { WrittenBall } from "../shared/types.js" */

const dialog = byId("corrections", HTMLDialogElement);
const form = byId("correction", HTMLFormElement);
const trouble = byId("correction-trouble", HTMLElement);

/** @type {WrittenBall[]} the calls as the list shows them */
let listed = [];

export function openCorrections() {
  pause();
  listed = state?.calls ?? [];
  const { call, ball } = fieldsOf(form);
  fill(call, listed.map((name, at) => el("option", { value: at + 1 }, say("call-and-ball", { call: at + 1, ball: name }))).reverse());
  ball.value = "";
  fill(trouble);
  dialog.showModal();
}

onSubmit(form, async ({ call, ball }) => {
  const number = Number(call.value);
  try {
    await send("game/correct", { call: number, was: listed[number - 1], typed: ball.value });
    dialog.close();
  } catch (error) {
    tell(trouble, error);
  }
});
