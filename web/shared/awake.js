// Keeping the screen on through a game.

/**
 * Asks the device not to dim its screen.
 * @returns {boolean} whether it can be asked, which over plain HTTP it cannot
 */
export function stayAwake() {
  const request = () => navigator.wakeLock?.request().catch(() => {});
  document.addEventListener("visibilitychange", request);
  // Safari grants it only after a tap.
  addEventListener("click", request, { once: true });
  request();
  return "wakeLock" in navigator;
}
