// The calling view: drawing, entering and taking back calls.

import { display } from "../shared/display.js";
import { byId, el, fill, whenChanged } from "../shared/dom.js";
import { onSubmit } from "../shared/forms.js";
import { look, say } from "../shared/look.js";
import "./auto.js";
import { openClaims } from "./claims.js";
import { openCorrections } from "./corrections.js";
import { act, complain, inTurn, state, watch } from "./desk.js";
import { noteSource } from "./focus.js";
import { openNewGame } from "./new-game.js";
import { drawLapse } from "./outlook.js";
import "./speech.js";
import "./standings.js";
import { openWinners } from "./winners.js";

/** @import { GameView } from "../shared/types.js" */

const READING_TIME = 10_000;

/** @param {string} id */
const button = (id) => byId(id, HTMLButtonElement);
/** @param {string} id */
const part = (id) => byId(id, HTMLElement);
const byHand = byId("by-hand", HTMLFormElement);
const show = display(part("display"));

/**
 * Runs `press` unless the last press is unanswered.
 * @param {string} id
 * @param {(game: GameView) => Promise<unknown>} press
 */
function onPress(id, press) {
  let isBusy = false;
  button(id).onclick = () => {
    if (!state || isBusy) return;
    isBusy = true;
    press(state.game).finally(() => (isBusy = false));
  };
}

/**
 * The latest call whose answer is hidden, counted from 1; or 0.
 * @param {GameView} game
 */
function lastHidden(game) {
  return game.called.map((call) => call.ball === undefined).lastIndexOf(true) + 1;
}

watch(({ game, desk, calls, join }) => {
  show(game, join);
  button("draw").hidden = game.over;
  button("draw").disabled = game.over || game.left === 0;
  button("play-again").hidden = !game.over;
  const hidden = lastHidden(game);
  const hasSecrets = game.clues || desk.settings.hide_calls || hidden > 0;
  const reveal = hidden > 0 && hidden < game.called.length ? say("reveal-call", { call: hidden }) : say("reveal");
  fill(button("reveal"), reveal).hidden = part("reveal-key").hidden = !hasSecrets;
  button("reveal").disabled = hidden === 0;
  const isForCaller = hidden > 0 && hidden === calls.length && !game.clues;
  fill(part("secret"), isForCaller && look.parts("secret", { ball: el("b", { dir: "auto" }, calls[hidden - 1]) }));
  const waiting = game.shouts.length;
  fill(button("open-claims"), waiting > 0 ? say("claims-waiting", { count: waiting }) : say("check-claim")).disabled = game.over;
  button("open-claims").classList.toggle("waiting", waiting > 0);
  fill(button("undo"), say(desk.ends_on_award ? "undo-prize" : "undo-call")).disabled = game.called.length === 0;
  button("open-corrections").disabled = game.called.length === 0 || game.prepared;
  byHand.hidden = game.prepared || game.over;
  part("skipping").hidden = !desk.can_skip;
  part("hiding").hidden = !desk.words || game.clues;
  whenChanged(part("doubts"), [desk.doubtful, game.cover?.lapsed], () => [
    game.cover?.lapsed && drawLapse(game.cover, look),
    ...desk.doubtful.map((card) => el("p", { class: "notice bad" }, say("doubtful", { card }))),
  ]);
});

onPress("draw", (game) => {
  noteSource(false);
  return act("game/calls", { after: game.called.length });
});
onPress("reveal", (game) => act("game/reveal", { call: lastHidden(game) }));
onPress("undo", (game) =>
  state?.desk.ends_on_award ? act("game/claims/undo", { awards: game.awards.length }) : act("game/undo", { after: game.called.length }),
);
button("open-claims").onclick = () => openClaims();
button("open-corrections").onclick = openCorrections;
button("open-winners").onclick = openWinners;
button("open-new-game").onclick = button("play-again").onclick = openNewGame;

let refusedAt = -Infinity;
onSubmit(byHand, ({ ball }) => {
  // Cleared at once, so that a quick typist's next ball is not lost.
  const typed = ball.value;
  ball.value = "";
  noteSource(true);
  // A quick typist is on the next ball before there is time to read why the last was refused.
  if (performance.now() - refusedAt > READING_TIME) complain(null);
  // It names no call to follow, since balls from a cage have come whatever this page has heard.
  inTurn("game/calls", { ball: typed }).catch((error) => {
    refusedAt = performance.now();
    complain(error, `${typed} was not called`);
  });
});
