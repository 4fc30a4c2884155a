// Another game with the same cards.

import { tell } from "../shared/contact.js";
import { byId, fill } from "../shared/dom.js";
import { pause } from "./auto.js";
import { send, state } from "./desk.js";
import { countIn, fieldsOf, onSubmit, whileBusy } from "../shared/forms.js";
import { look } from "../shared/look.js";
import { StagePicker } from "./stages.js";

const dialog = byId("new-game", HTMLDialogElement);
const form = byId("rules", HTMLFormElement);
const trouble = byId("rules-trouble", HTMLElement);
const picker = new StagePicker(byId("rules-stages", HTMLElement), (stages) => (patterns = stages));

/** @type {string[]} none for the deck's own */
let patterns = [];

export async function openNewGame() {
  if (!state) return;
  const { game, desk } = state;
  const { prizes, shouting } = fieldsOf(form);
  pause();
  patterns = desk.rules.patterns;
  prizes.value = `${game.prizes}`;
  shouting.value = game.prepared ? "alone" : "random";
  byId("preparing", HTMLElement).hidden = game.bought;
  byId("unfinished", HTMLElement).hidden = game.over || game.called.length === 0;
  fill(trouble);
  await picker.show(desk.shape, patterns.length > 0 ? patterns : desk.own_stages, look, desk.own_stages);
  if (!dialog.open) dialog.showModal();
}

onSubmit(form, ({ prizes, shouting }) =>
  whileBusy(byId("start-game", HTMLButtonElement), async () => {
    try {
      await send("game/new", { patterns, prizes: countIn(prizes), single_winner: shouting.value === "alone" });
      dialog.close();
    } catch (error) {
      tell(trouble, error);
    }
  }),
);
