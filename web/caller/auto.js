// Calling by the clock. It stops for anything that needs the caller.

import { byId, fill } from "../shared/dom.js";
import { recallText, remember } from "../shared/memory.js";
import { act, state, watch } from "./desk.js";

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
  fill(button, on ? "Pause" : "Auto-call").classList.toggle("primary", on);
  wait();
}

function wait() {
  clearTimeout(timer);
  if (isOn) timer = setTimeout(draw, Number(pace.value) * 1000);
}

async function draw() {
  if (!(await act("game/calls", { after: state?.game.called.length }))) pause();
}

watch(({ game }, before) => {
  button.disabled = game.over || game.left === 0;
  const was = before?.game ?? game;
  const gained = game.called.length - was.called.length;
  const isOtherGame = game.name !== was.name || game.number !== was.number;
  const isClaimed = game.shouts.length > was.shouts.length || game.awards.length !== was.awards.length;
  if (button.disabled || isOtherGame || isClaimed || gained < 0) pause();
  else if (gained > 0) wait();
});

button.onclick = () => {
  turn(!isOn);
  if (isOn && state?.game.called.length === 0) draw();
};
pace.value = recallText("pace") ?? pace.value;
pace.onchange = () => {
  remember("pace", pace.value);
  wait();
};
pause();
