// The cube puzzle: the draws one by one, on a model and on its layers, under either reading.

import { byId, fill } from "../shared/dom.js";
import { say } from "../shared/language.js";
import { chunks, grid } from "./grid.js";
import { Model } from "./model.js";
import { Stepper } from "./stepper.js";

/** @import { CubeSolved } from "../shared/types.js" */
/** @import { Answer } from "./main.js" */

const model = new Model(byId("model", HTMLCanvasElement));
const stepper = new Stepper(byId("draws", HTMLElement), { made: "draws-made", previous: "draw-previous", next: "draw-next" });

/** @type {(count: number) => string} "draw 10" could be taken for the ball 10 */
const ordinal = (count) => say("ordinal", { count });

/**
 * @param {CubeSolved} cube
 * @param {Answer} answer
 */
export function showCube(cube, answer) {
  const { side, cells, draws, faces, slices } = cube;
  byId("reading", HTMLElement).onchange = () => showCube(cube, answer);
  fill(byId("faces-gives", HTMLElement), say("gives", { ball: faces.ball }));
  fill(byId("slices-gives", HTMLElement), say(slices.ball === faces.ball ? "gives-too" : "gives", { ball: slices.ball }));

  const { ball, call, lines } = byId("slices", HTMLInputElement).checked ? slices : faces;
  answer(ball, say("draw-completes", { nth: ordinal(call), lines: lines.map(({ name }) => name).reduce((first, next) => say("lines-and", { first, next })) }));
  const winning = new Set(lines.flatMap(({ balls }) => balls));

  stepper.load(draws.length, call, (step) => {
    const drawn = new Set(draws.slice(0, step));
    /** @param {number} number */
    const state = (number) => (!drawn.has(number) ? "open" : step >= call && winning.has(number) ? "won" : "called");
    /** @param {number} number */
    const mark = (number) => `${state(number)} ${number === draws[step - 1] ? "last" : ""}`;
    const layers = chunks(chunks(cells, side), side);
    fill(byId("layers", HTMLElement), layers.map((rows, index) => grid(say("layer", { layer: index + 1 }), rows, mark)));
    model.show(side, cells.map((number) => ({ number, state: state(number) })), step >= call ? lines : []);
    if (step === 0) return say("drawn-none");
    const outcome = step < call ? say("drawn-no-line") : step === call ? say("bingo-shout") : say("drawn-past", { nth: ordinal(call) });
    return `${say("drawn", { nth: ordinal(step), draws: draws.length, ball: draws[step - 1] })} ${outcome}`;
  });
}
