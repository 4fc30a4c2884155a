// A model in 3D. The server says which square hangs on which; this bends the hinges and lights them.
// Lengths are in squares until the last step, x is to the right, y is down and z is to the viewer.

import { el, fill } from "../shared/dom.js";
import { ARROWS, colourOf } from "./editor.js";
import { printed } from "./marks.js";

/** @import { Flap, Model } from "../shared/types.js" */

/**
 * How all models are shown: how far they are folded, from 0 to 1, and turned, in degrees.
 * @typedef {{ fold: number, yaw: number, pitch: number }} View
 */

/** @type {Model} */
export const NOTHING = { flaps: [], facing: "front", turns: 0 };

const STEPS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };
const CORNERS = [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]];
/** The degrees about x and y that bring each face to the front. */
const SWINGS = { front: [0, 0], back: [0, 180], right: [0, -90], left: [0, 90], top: [-90, 0], bottom: [90, 0] };
/** A cube turns into line with another only from this far folded, when it is easy to follow. */
const LINING_UP = 0.75;
const LIGHT = { x: -0.3, y: -0.6, z: 0.74 };
/** How far a square stands off one that it has landed on, so that both can be seen. */
const LAYER = 0.07;
const DEGREES_A_PIXEL = 0.5;
const DEGREES_A_KEY = 15;

export class Stage {
  #model = NOTHING;
  /** @type {HTMLElement[]} */
  #squares = [];
  #world = el("div", { class: "world" });
  #view;

  /**
   * @param {View} view
   * @param {(yaw: number, pitch: number) => void} turn
   */
  constructor(view, turn) {
    this.#view = view;
    const about = { class: "stage", role: "img", "data-say-label": "model", "aria-describedby": "how" };
    const stage = (this.element = el("div", { ...about, tabindex: 0 }, this.#world));
    new ResizeObserver(() => this.draw()).observe(stage);

    let last = { x: 0, y: 0 };
    stage.onpointerdown = (event) => {
      stage.setPointerCapture(event.pointerId);
      last = event;
    };
    stage.onpointermove = (event) => {
      if (!event.isPrimary || !stage.hasPointerCapture(event.pointerId)) return;
      turn((event.x - last.x) * DEGREES_A_PIXEL, (last.y - event.y) * DEGREES_A_PIXEL);
      last = event;
    };
    stage.onkeydown = (event) => {
      if (!(event.key in ARROWS) || event.altKey || event.metaKey) return;
      const [right, down] = ARROWS[event.key];
      turn(right * DEGREES_A_KEY, -down * DEGREES_A_KEY);
      event.preventDefault();
    };
  }

  /** @param {Model} model */
  show(model) {
    this.#model = model;
    this.#squares = model.flaps.map((flap) =>
      el("div", { class: `flap ${colourOf(flap)}` }, el("span", {}, printed(flap.label))),
    );
    fill(this.#world, this.#squares);
    this.draw();
  }

  draw() {
    const { fold, yaw, pitch } = this.#view;
    const poses = bend(this.#model.flaps, fold);
    const { centre, radius } = ballAround(poses);
    const room = Math.min(this.element.clientWidth, this.element.clientHeight);
    const side = (0.46 * room) / Math.max(radius, 1.05);
    const camera = new DOMMatrix()
      .rotateAxisAngle(1, 0, 0, pitch)
      .rotateAxisAngle(0, 1, 0, yaw)
      .multiply(lineUp(this.#model, fold))
      .translate(-centre.x, -centre.y, -centre.z);

    this.#world.style.fontSize = `${side}px`;
    this.element.style.perspective = `${4 * room}px`;
    poses.forEach((pose, index) => {
      const matrix = camera.multiply(pose);
      const { m31: x, m32: y, m33: z, m41, m42, m43 } = matrix;
      [matrix.m41, matrix.m42, matrix.m43] = [m41 * side, m42 * side, m43 * side];
      const showsPrint = z * (4 * room - matrix.m43) > x * matrix.m41 + y * matrix.m42;
      const light = (x * LIGHT.x + y * LIGHT.y + z * LIGHT.z) * (showsPrint ? 1 : -1);
      const square = this.#squares[index];
      square.style.transform = matrix.toString();
      square.style.setProperty("--shade", (0.2 * (1 - light)).toFixed(3));
      square.classList.toggle("inside", !showsPrint);
    });
  }
}

/**
 * Where each flap is when every hinge is bent away from the viewer by this share of a right angle.
 * @param {Flap[]} flaps
 * @param {number} fold
 */
function bend(flaps, fold) {
  /** @type {DOMMatrix[]} */
  const poses = [];
  for (const { place: [row, column], hinge } of flaps) {
    if (hinge) {
      const [x, y] = STEPS[hinge[1]];
      const edge = poses[hinge[0]].translate(x / 2, y / 2);
      poses.push(edge.rotateAxisAngle(-y, x, 0, 90 * fold).translate(x / 2, y / 2));
    } else {
      poses.push(new DOMMatrix().translate(column, row));
    }
  }
  // Only at the end, or the hinges would be seen to come apart.
  return poses.map((pose, index) => pose.translate(0, 0, LAYER * flaps[index].layer * fold ** 8));
}

/**
 * @param {Model} model
 * @param {number} fold
 */
function lineUp({ facing, turns }, fold) {
  const share = Math.max(0, (fold - LINING_UP) / (1 - LINING_UP));
  const [x, y] = SWINGS[facing];
  const z = turns === 3 ? -90 : 90 * turns;
  return new DOMMatrix().rotate(x * share, y * share, z * share);
}

/**
 * A ball that holds all the squares, so that they stay in sight however they are turned.
 * @param {DOMMatrix[]} poses
 */
function ballAround(poses) {
  const corners = poses.flatMap((pose) => CORNERS.map(([x, y]) => pose.transformPoint({ x, y })));
  const [x, y, z] = /** @type {const} */ (["x", "y", "z"]).map((axis) => {
    const along = corners.map((corner) => corner[axis]);
    return (Math.min(...along) + Math.max(...along)) / 2;
  });
  const radius = Math.max(0, ...corners.map((to) => Math.hypot(to.x - x, to.y - y, to.z - z)));
  return { centre: { x, y, z }, radius };
}
