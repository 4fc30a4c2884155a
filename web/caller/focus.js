// The keyboard while calling. Whatever was pressed last, the next keys do what the caller means:
// Space draws, and a ball that is typed goes to the cage's field.

import { byId } from "../shared/dom.js";
import { fieldsOf } from "../shared/forms.js";
import { state, watch } from "./desk.js";

const SHORTCUTS = new Map([[" ", "draw"], ["c", "open-claims"], ["p", "auto"], ["a", "reveal"]]);

const view = byId("call", HTMLElement);
const cageForm = byId("by-hand", HTMLFormElement);
const cage = fieldsOf(cageForm).ball;

/** Whether the balls come from a real cage. */
let isByHand = false;
/** A phone would open its keyboard over the game whenever the field took the focus. */
let isTouched = false;
let isPointing = false;

/** Leaves the focus where the next ball comes from. */
export function rest() {
  if (view.hidden || document.querySelector("dialog[open]")) return;
  const next = isByHand && !cageForm.hidden ? cage : byId(state?.game.over ? "play-again" : "draw", HTMLElement);
  // Chromium gives a field its focus back after a dialog, but not its caret.
  cage.blur();
  (next === cage && isTouched ? view : next).focus({ preventScroll: true });
}

/** @param {boolean} byHand how the latest ball was asked for */
export function noteSource(byHand) {
  isByHand = byHand;
}

watch(({ game, desk }, before) => {
  // Taking the only call back, or a new game, leaves the cage as the caller's way.
  if (game.name !== before?.game.name) isByHand = desk.by_hand;
});

addEventListener("pointerdown", ({ pointerType }) => ([isPointing, isTouched] = [true, pointerType === "touch"]), { capture: true });
addEventListener("keydown", ({ key }) => (isPointing &&= key !== "Tab"), { capture: true });
// The focus stays on what was pressed, where Space would press that again. Only a tick or a list
// that was reached by keyboard keeps it, since the next may be wanted too.
view.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("button") && !cageForm.contains(target)) setTimeout(rest);
});
view.addEventListener("change", ({ target }) => isPointing && target !== cage && rest());
document.querySelectorAll("dialog").forEach((dialog) => dialog.addEventListener("close", rest));

document.addEventListener("keydown", (event) => {
  const { key, repeat, ctrlKey, metaKey, altKey } = event;
  const target = /** @type {Element} */ (event.target);
  if (view.hidden || document.querySelector("dialog[open]") || ctrlKey || metaKey || altKey) return;
  if (repeat && key === "Enter") event.preventDefault();
  const id = SHORTCUTS.get(key.toLowerCase());
  // No number starts with the letter of a shortcut, but a word may.
  const isBall = state?.desk.words ? isByHand || !id : !id;
  if (target === cage && (isBall || cage.value || key === " ")) return;
  if (isBall && /^[\p{L}\p{N}]$/u.test(key) && !cageForm.hidden) return cage.focus();
  // Space stays the way to press whichever control the keyboard has reached.
  if (!id || (key === " " && target.matches("button, input, select"))) return;
  event.preventDefault();
  if (!repeat && !(key === " " && isByHand) && !byId(id, HTMLElement).hidden) byId(id, HTMLElement).click();
});
