// The caller's key, the game as the server last told it, and the ways to change it.

import { Refusal, ask, download } from "../shared/api.js";
import { byId, el, fill, sentence } from "../shared/dom.js";
import { recall, remember } from "../shared/memory.js";

/** @import { Desk, Game, Screen } from "../shared/views.js" */
/** @typedef {Screen & { desk: Desk | null }} Answer */
/** @typedef {{ game: Game, desk: Desk, join: string | null }} State */

const token = takeKey();
const toast = byId("trouble", HTMLElement);

/** @type {State | null} */
export let state = null;
let revision = 0;
/** @type {((state: State, before: State | null) => void)[]} */
const watchers = [];

/** The key leaves the address bar, because this screen may be mirrored on the projector. */
function takeKey() {
  const key = new URLSearchParams(location.search).get("key");
  if (key && remember("key", key)) history.replaceState(null, "", `/${location.hash}`);
  return key ?? recall("key");
}

/**
 * Asks the server something as the caller.
 * @param {string} path
 * @param {object} [body]
 * @param {AbortSignal} [signal]
 */
export function request(path, body, signal) {
  return ask(`/api/${path}`, body, { token, signal });
}

/**
 * Saves the server's answer as a file.
 * @param {string} name
 * @param {string} path
 * @param {object} [body]
 */
export function save(name, path, body) {
  return download(name, `/api/${path}`, body, { token });
}

/**
 * Calls `watcher` after each change to the game.
 * @param {(typeof watchers)[number]} watcher
 */
export function watch(watcher) {
  watchers.push(watcher);
}

/**
 * Sends a request whose answer is the game, and shows that.
 * @param {string} path
 * @param {object} [body]
 * @throws {Refusal}
 */
export async function send(path, body) {
  /** @type {Answer} */
  const { game, desk, join, revision: answered } = await request(path, body);
  // Answers can overtake each other.
  if (answered < revision) return;
  revision = answered;
  if (!game || !desk) return;
  const [before, now] = [state, { game, desk, join }];
  state = now;
  watchers.forEach((watcher) => watcher(now, before));
}

/**
 * Like {@link send}, but shows a refusal itself.
 * @param {string} path
 * @param {object} body
 * @returns {Promise<boolean>} whether it was done
 */
export async function act(path, body) {
  complain(null);
  try {
    await send(path, body);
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
  if (screen.revision > revision) await send("game");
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
  const dismiss = el("button", {}, "OK");
  dismiss.onclick = () => fill(toast);
  fill(toast, el("p", {}, sentence(error)), dismiss);
}
