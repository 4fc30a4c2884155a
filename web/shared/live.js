// Following the game as it happens.

/** @import { Screen } from "./views.js" */

/** The server says something at least every ten seconds. */
const LONGEST_SILENCE = 25_000;
const RETRY = 1000;

/**
 * Calls `show` with the screen now and after each change, and `link` when contact is made or lost.
 * A browser allows six connections to a server, so a hidden tab gives its own up unless `isBusy`.
 * @param {(screen: Screen) => void} show
 * @param {(isUp: boolean) => void} link
 * @param {() => boolean} [isBusy]
 */
export function follow(show, link, isBusy = () => false) {
  /** @type {EventSource | undefined} */
  let source;
  let timer = 0;

  /** @param {number} delay */
  function reconnectIn(delay) {
    clearTimeout(timer);
    timer = setTimeout(connect, delay);
  }

  function connect() {
    source?.close();
    clearTimeout(timer);
    if (document.hidden && !isBusy()) return;
    source = new EventSource("/api/screen/events");
    reconnectIn(LONGEST_SILENCE);
    source.onopen = () => link(true);
    source.onmessage = (event) => {
      reconnectIn(LONGEST_SILENCE);
      show(JSON.parse(event.data));
    };
    source.addEventListener("beat", () => reconnectIn(LONGEST_SILENCE));
    source.onerror = () => {
      source?.close();
      link(false);
      reconnectIn(RETRY);
    };
  }

  document.addEventListener("visibilitychange", connect);
  connect();
}

/** Asks the device not to dim its screen, where the browser allows that. */
export function stayAwake() {
  const request = () => navigator.wakeLock?.request().catch(() => {});
  document.addEventListener("visibilitychange", request);
  request();
}
