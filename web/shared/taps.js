// Double clicks and double taps, whose second half must do nothing.

const DOUBLE = 500;
/** How far a finger strays between the two, in pixels. */
const STRAY = 30;

/**
 * Ignores a second press on the spot of the first if it lands on another control, as when the first
 * has closed a dialog, or on one that is marked `data-once`.
 */
export function ignoreSecondTaps() {
  let last = { time: -Infinity, x: 0, y: 0, control: /** @type {Element | null} */ (null) };
  /** @param {MouseEvent} event */
  function onClick(event) {
    const { timeStamp: time, clientX: x, clientY: y, detail, target } = event;
    const control = target instanceof Element ? target.closest("label, button, a, summary") : null;
    if (detail === 0) return;
    // A touch screen may count both taps of a double as firsts.
    const isSecond = detail > 1 || (time - last.time < DOUBLE && Math.hypot(x - last.x, y - last.y) < STRAY);
    if (isSecond && control && (control !== last.control || control.matches("[data-once]"))) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = { time, x, y, control };
    }
  }
  addEventListener("click", onClick, { capture: true });
}
