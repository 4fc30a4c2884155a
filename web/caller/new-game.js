// Another game with the same cards.

import { tell } from "../shared/contact.js";
import { byId, fill } from "../shared/dom.js";
import { pause } from "./auto.js";
import { send, state } from "./desk.js";
import { fieldsOf, onSubmit, whileBusy } from "../shared/forms.js";
import { PrizePicker } from "./prize-picker.js";

/** @import { Source } from "../shared/types.js" */

const dialog = byId("new-game", HTMLDialogElement);
const form = byId("rules", HTMLFormElement);
const trouble = byId("rules-trouble", HTMLElement);
const picker = new PrizePicker(byId("rules-stages", HTMLElement), (changes) => Object.assign(chosen, changes));

/** @type {import("./prize-picker.js").Chosen} */
let chosen = { prizes: [], settle: "countback" };

export function openNewGame() {
  if (!state) return;
  const { game, desk } = state;
  pause();
  chosen = { prizes: desk.prizes, settle: game.settle };
  fieldsOf(form).source.value = game.source;
  byId("preparing", HTMLElement).hidden = game.bought;
  byId("unfinished", HTMLElement).hidden = game.over || game.called.length === 0;
  fill(trouble);
  picker.show(desk, chosen, desk.own_prizes);
  dialog.showModal();
}

onSubmit(form, ({ source }) =>
  whileBusy(byId("start-game", HTMLButtonElement), async () => {
    try {
      await send("game/new", { ...chosen, source: /** @type {Source} */ (source.value) });
      dialog.close();
    } catch (error) {
      tell(trouble, error);
    }
  }),
);
