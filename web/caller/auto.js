// Calling by the clock. It stops for anything that needs the caller, on whichever device.

import { byId, el, fill } from "../shared/dom.js";
import { recallText, remember } from "../shared/memory.js";
import { say } from "../shared/language.js";
import { isInterval } from "../shared/night.js";
import { act, state, watch } from "./desk.js";

/** How long an answer stands before the next clue. */
const ANSWER_SHOWN = 3000;

const button = byId("auto", HTMLButtonElement);
const pace = byId("pace", HTMLSelectElement);

let isOn = false;
let timer = 0;

export function isAutomatic() {
  return isOn;
}

export function pause() {
  turn(false);
}

/** @param {boolean} on */
function turn(on) {
  isOn = on;
  label();
  wait();
}

function label() {
  fill(button, say(isOn ? "pause" : "auto-call")).classList.toggle("primary", isOn);
}

function wait(time = Number(pace.value) * 1000) {
  clearTimeout(timer);
  if (isOn) timer = setTimeout(goOn, time);
}

async function goOn() {
  if (!state) return pause();
  const { called, holds, left } = state.game;
  const isSecret = called.length > 0 && called[called.length - 1].ball === undefined;
  if (!isSecret && left === 0) return pause();
  const isDone = await (isSecret ? act("game/reveal", { call: called.length }) : act("game/calls", { after: called.length, holds }));
  if (!isDone) pause();
  else if (isSecret) wait(ANSWER_SHOWN);
}

/** @param {number | null} [seconds] what the programme has for the game, if anything */
function suggestPace(seconds) {
  if (seconds && [...pace.options].every(({ value }) => value !== `${seconds}`)) pace.add(el("option", { value: seconds, "data-say": "pace-seconds" }, say("pace-seconds", { count: seconds })));
  if (seconds) pace.value = `${seconds}`;
}

watch(({ game, desk }, before) => {
  const isSpent = game.left === 0 && game.called.at(-1)?.ball !== undefined;
  label();
  button.disabled = game.over || isSpent || game.source === "cage" || isInterval(game);
  const was = before?.game ?? game;
  const gained = game.called.length - was.called.length;
  const isOtherGame = game.name !== was.name || game.number !== was.number;
  const isClaimed = game.holds !== was.holds || game.shouts.length > was.shouts.length || game.awards.length !== was.awards.length;
  if (!before || game.look !== was.look) suggestPace(desk.night?.pace);
  if (button.disabled || isOtherGame || isClaimed || gained < 0) pause();
  else if (gained > 0) wait();
});

button.onclick = () => {
  turn(!isOn);
  if (isOn && state?.game.called.length === 0) goOn();
};
pace.value = recallText("pace") ?? pace.value;
pace.onchange = () => {
  remember("pace", pace.value);
  wait();
};
