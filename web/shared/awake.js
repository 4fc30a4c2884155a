// Keeping the screen on through a game.

/** Asks the device not to dim its screen, where the browser allows that. */
export function stayAwake() {
  const request = () => navigator.wakeLock?.request().catch(() => {});
  document.addEventListener("visibilitychange", request);
  request();
}
