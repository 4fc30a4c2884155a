// The keyboard while calling. With a real cage the keys spell a ball, and otherwise they are
// shortcuts. Typing that went anywhere else, even in part, is never taken for either.

import { byId } from "../shared/dom.js";
import { fieldsOf } from "../shared/forms.js";
import { say } from "../shared/language.js";
import { isAutomatic, pause } from "./auto.js";
import { state, watch } from "./desk.js";
import { noteUncalled } from "./uncalled.js";

const SHORTCUTS = new Map([[" ", "draw"], ["c", "open-claims"], ["p", "auto"], ["a", "reveal"]]);
/** After so long, a key is a shortcut again and no part of what was typed. */
const SILENCE = 2000;
/** A letter that may be the start of a word waits so long for the next. */
const NEXT_LETTER = 500;

const view = byId("call", HTMLElement);
const cageForm = byId("by-hand", HTMLFormElement);
const cage = fieldsOf(cageForm).ball;

/** What is being typed outside the cage's field. */
let astray = "";
let typedAt = 0;
let waiting = 0;
/** It outlasts a change of source on another device, until this caller presses something. */
let hasCageInMind = false;
/** A phone would open its keyboard over the game whenever the field took the focus. */
let isTouched = false;
let isPointing = false;

const isCalling = () => !view.hidden && !document.querySelector("dialog[open]");
const hasCage = () => state?.game.source === "cage";

/** Whether something may open by itself, because no ball is being typed or about to be. */
export const areKeysFree = () => isCalling() && !hasCageInMind && !(astray && performance.now() - typedAt < SILENCE);

/** Leaves the focus where the next ball comes from. It follows only the caller's own acts. */
export function rest() {
  hasCageInMind = hasCage();
  if (!isCalling() || (hasCage() && cage.value)) return;
  const onward = ["play-again", "next-game", "show-record"].map((id) => byId(id, HTMLElement)).find((button) => !button.hidden);
  const next = onward ?? (hasCage() ? cage : byId("draw", HTMLElement));
  ((next === cage && isTouched) || astray ? view : next).focus({ preventScroll: true });
}

/** Empties the cage's field for the next ball, and gives what it held unless that lacks its start. */
export function takeTyped() {
  if (astray) abandon("not-called-cut");
  const typed = cage.value.trim();
  cage.value = "";
  return typed;
}

/** @param {"not-called-cut" | "not-called-computer"} why */
function abandon(why) {
  const typed = (astray + cage.value).trim();
  [astray, cage.value] = ["", ""];
  if (typed) noteUncalled(typed, say(why));
}

/** @param {string} id */
function press(id) {
  const button = byId(id, HTMLElement);
  if (!isCalling() || button.closest("[hidden]")) return;
  // After a dialog, Chromium would give the field its focus back but not its caret.
  cage.blur();
  button.click();
}

/** @param {KeyboardEvent} event */
function spell(event) {
  const id = SHORTCUTS.get(event.key.toLowerCase());
  const isFirst = !cage.value && !astray;
  if (isFirst && event.key === " ") {
    if (event.target === cage) event.preventDefault();
  } else if (isFirst && id && id !== "auto" && !state?.desk.any_letter) {
    event.preventDefault();
    if (!event.repeat) press(id);
  } else {
    cage.focus();
  }
}

/** @param {KeyboardEvent} event */
function command(event) {
  const { key, repeat } = event;
  const id = astray || hasCageInMind ? undefined : SHORTCUTS.get(key.toLowerCase());
  // Space stays the way to press whichever control the keyboard has reached.
  if (key === " " && !astray && /** @type {Element} */ (event.target).matches("button, input, select")) return;
  event.preventDefault();
  if (repeat) return;
  const isHarmless = id === "open-claims" || (id === "auto" && isAutomatic());
  if (id && (key === " " || isHarmless || !state?.desk.any_letter)) return press(id);
  astray = (astray + key).trimStart();
  // Or the Enter at the end of a ball would press Draw.
  view.focus({ preventScroll: true });
  if (!id) return pause();
  waiting = setTimeout(() => {
    astray = "";
    press(id);
  }, NEXT_LETTER);
}

document.addEventListener("keydown", (event) => {
  const { key = "", repeat, ctrlKey, metaKey, altKey, timeStamp } = event;
  const isCharacter = [...key].length === 1 && (event.getModifierState("AltGraph") || !(ctrlKey || metaKey || altKey));
  if (!isCharacter && !["Enter", "Escape", "Tab", "Backspace"].includes(key)) return;
  clearTimeout(waiting);
  if (key === "Enter" && isCalling()) {
    if (repeat || astray) event.preventDefault();
    if (astray) abandon(hasCage() ? "not-called-cut" : "not-called-computer");
    return;
  }
  // However long ago the start of a ball went astray, its end must not be called.
  const isStale = !hasCage() && timeStamp - typedAt > SILENCE;
  if (!cage.value && (!isCharacter || isStale)) astray = "";
  if (!isCharacter) return;
  if (key !== " ") typedAt = timeStamp;
  if (!isCalling()) astray = (astray + key).trimStart();
  else if (hasCage()) spell(event);
  else command(event);
});

watch(() => {
  hasCageInMind ||= hasCage();
  if (hasCage() || !cage.value) return;
  // The field has gone from under the caller's fingers, and what they type next belongs with it.
  [astray, cage.value, typedAt] = [astray + cage.value, "", performance.now()];
});

addEventListener(
  "pointerdown",
  ({ pointerType }) => {
    [isPointing, isTouched] = [true, pointerType === "touch"];
    if (!cage.value) astray = "";
  },
  { capture: true },
);
addEventListener("keydown", ({ key }) => (isPointing &&= key !== "Tab"), { capture: true });
// Half a ball must not wait in the field for the next one.
addEventListener(
  "click",
  ({ target }) => {
    const control = target instanceof Element && target.closest("a, button, label, select");
    if (control && !cageForm.contains(control) && cage.value) abandon("not-called-cut");
  },
  { capture: true },
);
addEventListener("pagehide", () => cage.value && abandon("not-called-cut"));
// The focus stays on what was pressed, where Space would press that again. Only a tick or a list
// that was reached by keyboard keeps it, since the next may be wanted too.
view.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("button") && !cageForm.contains(target)) rest();
});
view.addEventListener("change", ({ target }) => isPointing && target !== cage && rest());
document.querySelectorAll("dialog").forEach((dialog) => dialog.addEventListener("close", rest));
