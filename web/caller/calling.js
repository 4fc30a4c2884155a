// The calling view: drawing and taking back calls.

import { display } from "../shared/display.js";
import { button, el, fill, part, whenChanged } from "../shared/dom.js";
import { say, words } from "../shared/language.js";
import { isInterval } from "../shared/night.js";
import "./cage.js";
import { askFirst } from "./ask-first.js";
import { pause } from "./auto.js";
import { openClaims } from "./claims.js";
import { openCorrections } from "./corrections.js";
import { act, state, watch } from "./desk.js";
import { openNewGame } from "./new-game.js";
import "./night.js";
import { speaksSecrets } from "./speech.js";
import "./standings.js";
import { openWinners } from "./winners.js";

/** @import { Doubt, GameView } from "../shared/types.js" */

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
  const hasCage = game.source === "cage";
  button("draw").hidden = game.over || hasCage || isInterval(game);
  part("automatic").hidden = part("auto-key").hidden = hasCage;
  part("keys").hidden = hasCage && desk.any_letter;
  button("draw").disabled = game.over || game.left === 0;
  button("play-again").hidden = !game.over || Boolean(game.night);
  const hidden = lastHidden(game);
  const hasSecrets = game.clues || desk.settings.hide_calls || desk.settings.by_ear || hidden > 0;
  const reveal = hidden > 0 && hidden < game.called.length ? say("reveal-call", { call: hidden }) : say("reveal");
  fill(button("reveal"), reveal).hidden = part("reveal-key").hidden = !hasSecrets;
  button("reveal").disabled = hidden === 0;
  const isForCaller = hidden > 0 && hidden === calls.length && !game.clues && !speaksSecrets();
  fill(part("secret"), isForCaller && words.parts("secret", { ball: el("b", { dir: "auto" }, calls[hidden - 1]) }));
  const waiting = new Set(game.shouts.map(({ card }) => card)).size;
  fill(button("open-claims"), waiting > 0 ? say("claims-waiting", { count: waiting }) : say("check-claim")).disabled = waiting === 0 && !game.prizes.some(({ hears }) => hears);
  button("close-prize").disabled = game.over;
  button("open-claims").classList.toggle("waiting", waiting > 0);
  fill(button("undo"), say(desk.ends_on_award ? "undo-prize" : "undo-call")).disabled = game.called.length === 0 && !desk.ends_on_award;
  button("open-corrections").disabled = game.called.length === 0 || game.source === "prepared";
  part("skipping").hidden = !desk.can_skip;
  part("hiding").hidden = part("by-ear").hidden = !desk.words || game.clues;
  whenChanged(part("doubts"), [desk.doubts, desk.cover, desk.unfillable], () => [
    desk.cover?.lapsed && el("p", { class: "notice bad" }, desk.cover.promise),
    desk.cover && el("small", {}, desk.cover.list),
    ...desk.unfillable.map((prize) => el("p", { class: "notice" }, say("unfillable", { prize }))),
    ...desk.doubts.map((doubt) => el("p", { class: "notice bad" }, inWords(doubt))),
  ]);
});

/** @param {Doubt} doubt */
function inWords(doubt) {
  return doubt.of === "tie" ? say("doubtful-tie", { one: doubt.cards[0], other: doubt.cards[1] }) : say("doubtful", { card: doubt.card });
}

onPress("draw", (game) => act("game/calls", { after: game.called.length }));
onPress("reveal", (game) => act("game/reveal", { call: lastHidden(game) }));
onPress("undo", (game) =>
  state?.desk.ends_on_award ? act("game/claims/undo", { awards: game.awards.length }) : act("game/undo", { after: game.called.length }),
);
onPress("close-prize", async ({ prizes }) => {
  pause();
  const open = prizes.flatMap(({ state }, prize) => (state === "open" ? prize : []));
  const chosen = await askFirst(say("close-question"), say("close-advice"), ...open.map((prize) => prizes[prize].name));
  if (chosen !== null) await act("game/claims/close", { prize: open[chosen] });
});
button("open-claims").onclick = () => openClaims();
button("open-corrections").onclick = openCorrections;
button("open-winners").onclick = openWinners;
button("open-new-game").onclick = button("play-again").onclick = openNewGame;
