// The caller's key, the game as the app last told it, and the ways to change it.

import { ask, download } from "../shared/api.js";
import { tell } from "../shared/contact.js";
import { byId, el, fill } from "../shared/dom.js";
import { recallText, remember } from "../shared/memory.js";
import { queue } from "../shared/queue.js";
import { Refusal } from "../shared/refusal.js";
import { offerOwnWords, say } from "../shared/language.js";
import { dress, look } from "../shared/look.js";

/** @import { RouteTo } from "../shared/api.js" */
/** @import { Controls, Desk, Download, GameView, Routes, Screen, WrittenBall } from "../shared/types.js" */
/** @typedef {{ game: GameView, desk: Controls, calls: WrittenBall[], join: string | null }} State */

const token = takeKey();
const toast = byId("trouble", HTMLElement);

/** @type {State | null} */
export let state = null;
let revision = 0;
/** @type {((state: State, before: State | null) => void)[]} */
const watchers = [];
const afterOthers = queue();

/** The key leaves the address bar, because this screen may be mirrored on the projector. */
function takeKey() {
  const key = new URLSearchParams(location.search).get("key");
  if (key && remember("key", key)) history.replaceState(null, "", `/${location.hash}`);
  return key ?? recallText("key");
}

/**
 * Asks the app something as the caller.
 * @template {keyof Routes} Route
 * @param {Route} route
 * @param {Routes[Route]["body"]} body
 * @param {AbortSignal} [signal]
 */
export function request(route, body, signal) {
  return ask(route, body, { token, signal });
}

/**
 * Saves the app's answer as a file, and gives the warnings about it.
 * @template {RouteTo<Download>} Route
 * @param {string} name
 * @param {Route} route
 * @param {Routes[Route]["body"]} body
 */
export function save(name, route, body) {
  return download(name, route, body, { token });
}

/** What the open game's files are named by. */
export const codeOf = () => state?.desk.night?.code || state?.desk.code || "bought";

/**
 * Calls `watcher` after each change to the game.
 * @param {(typeof watchers)[number]} watcher
 */
export function watch(watcher) {
  watchers.push(watcher);
}

/**
 * Sends a request whose answer is the game, and shows that.
 * @template {RouteTo<Desk>} Route
 * @param {Route} route
 * @param {Routes[Route]["body"]} body
 * @throws {Refusal}
 */
export async function send(route, body) {
  const { game, desk, calls, join, revision: answered } = await request(route, body);
  if (answered >= revision) await dress(game).then(() => offerOwnWords(look));
  // Answers can overtake each other.
  if (answered < revision) return;
  revision = answered;
  if (!game || !desk) {
    const wasOpen = state;
    state = null;
    // The open game has been deleted, so the views that show it must go.
    if (wasOpen) dispatchEvent(new Event("hashchange"));
    return;
  }
  const [before, now] = [state, { game, desk, calls, join }];
  state = now;
  watchers.forEach((watcher) => watcher(now, before));
}

/**
 * Like {@link send}, but after all that were sent this way before it.
 * @template {RouteTo<Desk>} Route
 * @param {Route} route
 * @param {Routes[Route]["body"]} body
 */
export function inTurn(route, body) {
  return afterOthers(() => send(route, body));
}

/**
 * Like {@link send}, but shows a refusal itself.
 * @template {RouteTo<Desk>} Route
 * @param {Route} route
 * @param {Routes[Route]["body"]} body
 * @returns {Promise<boolean>} whether it was done
 */
export async function act(route, body) {
  complain(null);
  try {
    await send(route, body);
    return true;
  } catch (error) {
    complain(error);
    // A tick box may be showing what was refused.
    const now = state;
    if (now) watchers.forEach((watcher) => watcher(now, now));
    return false;
  }
}

/**
 * Fetches the game, if the screen shows that this page is behind.
 * @param {Screen} screen
 */
export async function catchUp(screen) {
  if (screen.revision > revision) await send("game", {});
}

/** A restarted server counts revisions from its clock, which may have been set back. */
export function forgetRevision() {
  revision = 0;
}

/**
 * Shows what went wrong until it is dismissed or something else is tried; `null` clears it.
 * @param {unknown} error
 */
export function complain(error) {
  if (error === null) return void fill(toast);
  if (!(error instanceof Refusal)) throw error;
  tell(toast, error, (text) => [el("p", {}, text), el("button", { onclick: () => fill(toast) }, say("ok"))]);
}
