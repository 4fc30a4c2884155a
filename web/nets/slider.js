// The slider that folds the models, and the button that runs it.

import { byId } from "../shared/dom.js";
import { onWords, say } from "../shared/language.js";

const MILLISECONDS = 3000;

const slider = byId("fold", HTMLInputElement);
const button = byId("play", HTMLButtonElement);

/**
 * @param {string | null} start in percent
 * @param {(fold: number) => void} show takes a share from 0 to 1
 * @param {(fold: number) => string} spoken
 * @returns {() => void} lays the models flat at once
 */
export function runSlider(start, show, spoken) {
  let [fold, frame] = [0, 0];

  /** @param {number} to */
  function move(to) {
    fold = to;
    slider.valueAsNumber = Math.round(100 * fold);
    slider.ariaValueText = spoken(fold);
    button.textContent = say(frame ? "stop" : fold === 1 ? "unfold" : "fold");
    show(fold);
  }

  /** @param {number} at */
  function stop(at) {
    cancelAnimationFrame(frame);
    frame = 0;
    move(at);
  }

  function play() {
    const [from, to, started] = [fold, fold === 1 ? 0 : 1, performance.now()];
    const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const step = () => {
      const done = (performance.now() - started) / (MILLISECONDS * Math.abs(to - from));
      if (isCalm || done >= 1) return stop(to);
      frame = requestAnimationFrame(step);
      move(from + ((to - from) * (1 - Math.cos(Math.PI * done))) / 2);
    };
    step();
  }

  slider.oninput = () => stop(slider.valueAsNumber / 100);
  button.onclick = () => (frame ? stop(fold) : play());
  onWords(() => move(fold));
  if (start) slider.value = start;
  move(slider.valueAsNumber / 100);
  return () => stop(0);
}
