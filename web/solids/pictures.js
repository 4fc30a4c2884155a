// Solids and their faces, drawn.

import { el } from "../shared/dom.js";

/** @import { Paper } from "../nets/stage.js" */
/** @import { Unfolded } from "../shared/types.js" */

/** A solid is stood up only from this far folded, when it is easy to follow. */
const STANDING_UP = 0.5;

/** @param {number[][]} corners */
function boundsOf(corners) {
  const [across, down] = [0, 1].map((axis) => corners.map((corner) => corner[axis]));
  const [left, top] = [Math.min(...across), Math.min(...down)];
  return [left, top, Math.max(...across) - left, Math.max(...down) - top];
}

/** @param {[number[][], number?][]} faces the corners of each, and its colour unless it has its parent's */
export function picture(faces) {
  /** @type {(tag: string, attributes: Record<string, string>) => SVGElement} */
  const made = (tag, attributes) => {
    const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    return element;
  };
  const svg = made("svg", { viewBox: boundsOf(faces.flatMap(([corners]) => corners)).join(" "), "aria-hidden": "true" });
  svg.append(...faces.map(([corners, colour]) => made("polygon", { points: corners.join(" "), class: colour === undefined ? "" : `pair-${colour}` })));
  return svg;
}

/** @param {number} face */
export const letterOf = (face) => String.fromCharCode(65 + face);

/**
 * @param {Unfolded} net
 * @returns {Paper}
 */
export function paperOf({ faces, creases, stance: [[x, y, z], angle] }) {
  const panels = faces.map(({ corners, colour, room }, face) => {
    const centre = [0, 1].map((axis) => corners.reduce((sum, corner) => sum + corner[axis], 0) / corners.length);
    const [outline, [left, top, width, height]] = [picture([[corners]]), boundsOf(corners)];
    // Its element is a square of one em round the centre.
    const place = { left: left - centre[0] + 0.5, top: top - centre[1] + 0.5, width, height };
    for (const [side, length] of Object.entries(place)) outline.style.setProperty(side, `${length}em`);
    const label = el("span", {}, letterOf(face));
    label.style.fontSize = `${Math.min(room, 0.35)}em`;
    return { element: el("div", { class: `flap pair-${colour}` }, outline, label), centre, corners, layer: 0 };
  });
  const hinges = creases.map(({ on, face, side, degrees }) => {
    const { corners } = faces[face];
    const [from, to] = [corners[side], corners[(side + 1) % corners.length]];
    return { on, panel: face, at: from, axis: [from[0] - to[0], from[1] - to[1]], degrees };
  });
  /** @param {number} fold */
  const held = (fold) => new DOMMatrix().rotateAxisAngle(x, y, z, angle * Math.max(0, (fold - STANDING_UP) / (1 - STANDING_UP)));
  return { panels, hinges, held };
}
