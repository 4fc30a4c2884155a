// Balls from a real cage, and changing over between that and the computer.

import { byId, fill, sentence } from "../shared/dom.js";
import { onSubmit } from "../shared/forms.js";
import { say } from "../shared/language.js";
import { askFirst } from "./ask-first.js";
import { pause } from "./auto.js";
import { act, inTurn, state, watch } from "./desk.js";
import { rest, takeTyped } from "./keys.js";
import { followCall } from "./uncalled.js";

const form = byId("by-hand", HTMLFormElement);
const changeButton = byId("change-source", HTMLButtonElement);

watch(({ game }) => {
  // It stays when the game is over, so that it never appears in the middle of a ball.
  form.hidden = game.source !== "cage";
  changeButton.hidden = game.source === "prepared" || game.over;
  fill(changeButton, say(game.source === "cage" ? "to-computer" : "to-cage"), "…");
});

onSubmit(form, () => {
  const typed = takeTyped();
  // It names no call to follow, since balls from a cage have come whatever this page has heard.
  if (typed) followCall(typed, inTurn("game/calls", { ball: typed }).then(() => "", sentence));
});

changeButton.onclick = async () => {
  pause();
  const cage = state?.game.source !== "cage";
  const [change, upshot] = cage ? [say("to-cage"), say("source-cage-advice")] : [say("to-computer"), say("not-called-computer")];
  if ((await askFirst(change, `${upshot} ${say("change-over")}`, change)) === null) return;
  await act("game/settings", { cage });
  rest();
};
