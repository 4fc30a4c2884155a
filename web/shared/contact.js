// Whether the app answers. What was said of its silence is taken back as soon as it does.

import { fill, sentence } from "./dom.js";
import { host } from "./host.js";
import { Refusal } from "./refusal.js";

const RETRY = 1000;

/** @type {Map<Element, Node | null>} the places that tell of the silence, and what they were given */
const complaints = new Map();
/** @type {(() => void)[]} */
const listeners = [];
let isLost = false;

/** @param {unknown} error */
export function isSilence(error) {
  return error instanceof Refusal && error.kind === "unreachable";
}

/**
 * Shows what went wrong in `place`.
 * @param {Element} place
 * @param {unknown} error
 * @param {(text: string) => Node | Node[] | string} [draw]
 */
export function tell(place, error, draw = (text) => text) {
  fill(place, draw(sentence(error)));
  if (isSilence(error)) complaints.set(place, place.firstChild);
}

/**
 * Calls `listener` whenever the app answers again, to ask anew for what was missed.
 * @param {() => void} listener
 */
export function onReturn(listener) {
  listeners.push(listener);
}

/** Notes that the app does not answer, and asks until it does. */
export async function lose() {
  if (isLost) return;
  isLost = true;
  do await new Promise((resolve) => setTimeout(resolve, RETRY));
  while (isSilence(await host.send("screen", "", {}).catch((error) => error)));
  isLost = false;
  complaints.forEach((said, place) => place.firstChild === said && fill(place));
  complaints.clear();
  listeners.forEach((listener) => listener());
}
