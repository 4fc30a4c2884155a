// A cutout's model, as paper for the stage.

import { el } from "../shared/dom.js";
import { colourOf } from "./editor.js";
import { printed } from "./marks.js";

/** @import { Model } from "../shared/types.js" */
/** @import { Paper } from "./stage.js" */

const STEPS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };
const CORNERS = [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]];
/** The degrees about x and y that bring each face to the front. */
const SWINGS = { front: [0, 0], back: [0, 180], right: [0, -90], left: [0, 90], top: [-90, 0], bottom: [90, 0] };
/** A cube turns into line with another only from this far folded, when it is easy to follow. */
const LINING_UP = 0.75;

/**
 * @param {Model} model
 * @returns {Paper}
 */
export function paperOf({ flaps, facing, turns }) {
  const panels = flaps.map((flap) => {
    const [row, column] = flap.place;
    const element = el("div", { class: `flap ${colourOf(flap)}` }, el("span", {}, printed(flap.label)));
    return { element, centre: [column, row], corners: CORNERS.map(([x, y]) => [column + x, row + y]), layer: flap.layer };
  });
  const hinges = flaps.flatMap(({ place: [row, column], hinge }, panel) => {
    if (!hinge) return [];
    const [x, y] = STEPS[hinge[1]];
    return { on: hinge[0], panel, at: [column - x / 2, row - y / 2], axis: [-y, x], degrees: 90 };
  });
  /** @param {number} fold */
  const held = (fold) => {
    const share = Math.max(0, (fold - LINING_UP) / (1 - LINING_UP));
    const [x, y] = SWINGS[facing];
    return new DOMMatrix().rotate(x * share, y * share, (turns === 3 ? -90 : 90 * turns) * share);
  };
  return { panels, hinges, held };
}
