// Another game with the same cards.

import { byId, fill, sentence } from "../shared/dom.js";
import { pause } from "./auto.js";
import { send, state } from "./desk.js";
import { countIn, fieldsOf, onSubmit, whileBusy } from "../shared/forms.js";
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
  const { prizes, prepared } = fieldsOf(form);
  pause();
  patterns = desk.rules.patterns;
  prizes.value = `${game.prizes}`;
  prepared.checked = game.prepared;
  byId("preparing", HTMLElement).hidden = game.bought;
  byId("unfinished", HTMLElement).hidden = game.over || game.called.length === 0;
  fill(trouble);
  await picker.show(desk.shape, game.stages, desk.own_stages);
  if (!dialog.open) dialog.showModal();
}

onSubmit(form, ({ prizes, prepared }) =>
  whileBusy(byId("start-game", HTMLButtonElement), async () => {
    try {
      await send("game/new", { patterns, prizes: countIn(prizes), single_winner: prepared.checked });
      dialog.close();
    } catch (error) {
      fill(trouble, sentence(error));
    }
  }),
);
