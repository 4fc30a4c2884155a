// The calling view: drawing, entering and taking back calls, by mouse or by keyboard.

import { display } from "../shared/display.js";
import { byId, counted, fill } from "../shared/dom.js";
import "./auto.js";
import { openClaims } from "./claims.js";
import { act, state, watch } from "./desk.js";
import { onSubmit } from "../shared/forms.js";
import { openNewGame } from "./new-game.js";
import "./speech.js";
import "./standings.js";

/** @import { GameView as Game } from "../shared/types.js" */

/** The server answers between the two halves of a double click, so the page must ignore the second. */
const DOUBLE_CLICK = 500;
const SHORTCUTS = new Map([[" ", "draw"], ["c", "open-claims"], ["p", "auto"], ["a", "reveal"]]);

/** @param {string} id */
const button = (id) => byId(id, HTMLButtonElement);
const view = byId("call", HTMLElement);
const byHand = byId("by-hand", HTMLFormElement);
const show = display(byId("display", HTMLElement));

/**
 * Runs `press` once for a click or a double click, and for a key unless the last press is unanswered.
 * @param {string} id
 * @param {(game: Game) => Promise<unknown>} press
 */
function onPress(id, press) {
  let [last, isBusy] = [-Infinity, false];
  button(id).onclick = ({ detail: clicks, timeStamp }) => {
    // A touch screen may count both taps of a double as firsts.
    const isSecond = clicks > 1 || (clicks === 1 && timeStamp - last < DOUBLE_CLICK);
    if (!state || isBusy || isSecond) return;
    [last, isBusy] = [timeStamp, true];
    press(state.game).finally(() => (isBusy = false));
  };
}

/**
 * The latest call whose answer is hidden, counted from 1; or 0.
 * @param {Game} game
 */
function lastHidden(game) {
  return game.called.map((call) => call.ball === undefined).lastIndexOf(true) + 1;
}

/** Leaves Space ready to draw. */
function rest() {
  if (!document.querySelector("dialog[open]")) button(state?.game.over ? "play-again" : "draw").focus({ preventScroll: true });
}

watch(({ game, desk, join }) => {
  show(game, join);
  button("draw").hidden = game.over;
  button("draw").disabled = game.over || game.left === 0;
  button("play-again").hidden = !game.over;
  const hidden = lastHidden(game);
  const reveal = hidden === game.called.length ? "Show the answer" : `Show the answer to call ${hidden}`;
  fill(button("reveal"), hidden > 0 ? reveal : "Show the answer").hidden = !game.clues;
  byId("reveal-key", HTMLElement).hidden = !game.clues;
  button("reveal").disabled = hidden === 0;
  const waiting = game.shouts.length;
  fill(button("open-claims"), waiting > 0 ? `${counted(waiting, "claim")} waiting` : "Check a claim").disabled = game.over;
  button("open-claims").classList.toggle("waiting", waiting > 0);
  fill(button("undo"), desk.ends_on_award ? "Undo the prize" : "Undo the call").disabled = game.called.length === 0;
  byHand.hidden = game.prepared || game.over;
  byId("skipping", HTMLElement).hidden = !desk.can_skip;
});

onPress("draw", (game) => act("game/calls", { after: game.called.length }));
onPress("reveal", (game) => act("game/reveal", { call: lastHidden(game) }));
onPress("undo", (game) =>
  state?.desk.ends_on_award ? act("game/claims/undo", { awards: game.awards.length }) : act("game/undo", { after: game.called.length }),
);
button("open-claims").onclick = openClaims;
button("open-new-game").onclick = button("play-again").onclick = openNewGame;

onSubmit(byHand, async ({ ball }) => {
  // Cleared at once, so that a quick typist's next ball is not lost.
  const typed = ball.value;
  ball.value = "";
  await act("game/calls", { after: state?.game.called.length, ball: typed });
});

// A mouse leaves the focus on what it clicked, where Space would press that again.
view.addEventListener("click", ({ detail, target }) => {
  const isPressed = target instanceof Element && target.closest("button, .tick") && !byHand.contains(target);
  if (detail > 0 && isPressed) setTimeout(rest);
});
document.querySelectorAll("dialog").forEach((dialog) => dialog.addEventListener("close", rest));

document.addEventListener("keydown", (event) => {
  const target = /** @type {Element} */ (event.target);
  const id = SHORTCUTS.get(event.key.toLowerCase());
  const isElsewhere = view.hidden || document.querySelector("dialog[open]") || target.matches("input:not([type]), select");
  if (isElsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.repeat && event.key === "Enter") event.preventDefault();
  // Space stays the way to press whichever control the keyboard has reached.
  if (!id || (id === "draw" && target.matches("button, input"))) return;
  event.preventDefault();
  if (!event.repeat && !button(id).hidden) button(id).click();
});
