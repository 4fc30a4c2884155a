// The app behind `cubingo serve`. The one-file page puts page/web/host.js in this file's place.

import { Refusal } from "./refusal.js";
import { ROUTES } from "./routes.js";
import { say } from "./words.js";

/** @import { Routes, Screen } from "./types.js" */

/**
 * @typedef {object} Asking
 * @property {string | null} [token] the caller's key, or a phone's name for itself
 * @property {string} [language] that in which the page is read
 * @property {AbortSignal} [signal] for a request that changes nothing
 * @property {(share: number) => void} [onProgress] hears how much of long work is done, if the host can tell
 */

/**
 * @typedef {object} Host
 * @property {boolean} isServer whether phones can join, and games are kept in a folder
 * @property {string} [cardAddress] that of the page which shows a link's card, if the host is on a web site
 * @property {(route: keyof Routes, body: string, asking: Asking) => Promise<unknown>} send gives the answer, or throws a {@link Refusal}
 * @property {(show: (screen: Screen) => void, link: (isUp: boolean) => void, isBusy?: () => boolean) => void} follow
 *   calls `show` with the screen now and after each change, and `link` when contact is made or lost
 * @property {() => Promise<boolean>} mayHaveGame is false if the host can tell at once that no game is open
 * @property {(rescue: (log: Blob) => void) => void} onCleared calls `rescue` with the open game, if the saved games are wiped
 */

/** The server says something at least every four seconds. */
const LONGEST_SILENCE = 10_000;
const RETRY = 1000;

/** @type {Host} */
export const host = { isServer: true, send, follow, mayHaveGame: async () => true, onCleared() {} };

/** @type {Host["send"]} */
async function send(route, body, { token, language = "", signal }) {
  /** @param {unknown} error */
  function lost(error) {
    throw signal?.aborted ? error : new Refusal(say("unreachable"), "unreachable");
  }
  const headers = { "cubingo-language": language, ...(token && { Authorization: `Bearer ${token}` }) };
  const request = ROUTES[route].isGet ? {} : { method: "POST", body };
  const response = /** @type {Response} */ (await fetch(`/api/${route}`, { ...request, headers, signal }).catch(lost));
  if (!response.ok) throw Refusal.of(await response.json().catch(lost));
  const warnings = response.headers.get("cubingo-warnings");
  if (warnings === null) return response.json().catch(lost);
  const json = new TextDecoder().decode(Uint8Array.from(atob(warnings), (byte) => byte.charCodeAt(0)));
  return { file: await response.blob().catch(lost), warnings: JSON.parse(json) };
}

/**
 * A browser allows six connections to a server, so a hidden tab gives its own up unless `isBusy`.
 * @type {Host["follow"]}
 */
function follow(show, link, isBusy = () => false) {
  /** @type {EventSource | undefined} */
  let source;
  let timer = 0;

  /** @type {(delay: number, then: () => void) => void} */
  function after(delay, then) {
    clearTimeout(timer);
    timer = setTimeout(then, delay);
  }

  function drop() {
    source?.close();
    link(false);
    after(RETRY, connect);
  }

  function connect() {
    source?.close();
    clearTimeout(timer);
    if (document.hidden && !isBusy()) return;
    source = new EventSource("/api/screen/events");
    // A network that has gone silent gives no error.
    after(LONGEST_SILENCE, drop);
    source.onopen = () => link(true);
    source.onmessage = (event) => {
      after(LONGEST_SILENCE, drop);
      show(JSON.parse(event.data));
    };
    source.addEventListener("beat", () => after(LONGEST_SILENCE, drop));
    source.onerror = drop;
  }

  document.addEventListener("visibilitychange", connect);
  connect();
}
