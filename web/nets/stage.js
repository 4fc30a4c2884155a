// Paper in 3D. The app says which panel hangs on which; this bends the hinges and lights them.
// Lengths are in the net's mean side until the last step. x is to the right, y is down and z is to the viewer.

import { el, fill } from "../shared/dom.js";

/**
 * As it lies flat. A `layer` above 0 has landed on so many others.
 * @typedef {{ element: HTMLElement, centre: number[], corners: number[][], layer: number }} Panel
 */

/**
 * `panel` hangs on the panel `on`, and is bent about the line through `at` along `axis`.
 * @typedef {{ on: number, panel: number, at: number[], axis: number[], degrees: number }} Hinge
 */

/**
 * Each hinge comes after the one that its panel `on` hangs by.
 * @typedef {{ panels: Panel[], hinges: Hinge[], held?: (fold: number) => DOMMatrix }} Paper
 */

/**
 * How all models are shown: how far they are folded, from 0 to 1, and turned, in degrees.
 * @typedef {{ fold: number, yaw: number, pitch: number }} View
 */

/** @type {Record<string, [number, number]>} */
export const ARROWS = { ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0] };

const LIGHT = { x: -0.3, y: -0.6, z: 0.74 };
/** How far a panel stands off one that it has landed on, so that both can be seen. */
const LAYER = 0.07;
const DEGREES_A_PIXEL = 0.5;
const DEGREES_A_KEY = 15;

export class Stage {
  /** @type {Paper} */
  #paper = { panels: [], hinges: [] };
  #world = el("div", { class: "world" });
  #view;

  /**
   * @param {View} view
   * @param {() => void} turned draws all the models that share `view`
   */
  constructor(view, turned) {
    this.#view = view;
    /** @type {(yaw: number, pitch: number) => void} */
    const turn = (yaw, pitch) => {
      view.yaw += yaw;
      view.pitch = Math.max(-90, Math.min(90, view.pitch + pitch));
      turned();
    };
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

  /** @param {Paper} paper */
  show(paper) {
    this.#paper = paper;
    fill(this.#world, paper.panels.map(({ element }) => element));
    this.draw();
  }

  draw() {
    const { fold, yaw, pitch } = this.#view;
    const { panels, held } = this.#paper;
    const poses = bend(this.#paper, fold);
    const { centre, radius } = ballAround(panels, poses);
    const room = Math.min(this.element.clientWidth, this.element.clientHeight);
    const side = (0.46 * room) / Math.max(radius, 1.05);
    const camera = new DOMMatrix()
      .rotateAxisAngle(1, 0, 0, pitch)
      .rotateAxisAngle(0, 1, 0, yaw)
      .multiply(held?.(fold))
      .translate(-centre.x, -centre.y, -centre.z);

    this.#world.style.fontSize = `${side}px`;
    this.element.style.perspective = `${4 * room}px`;
    poses.forEach((pose, index) => {
      const matrix = camera.multiply(pose).translate(...panels[index].centre);
      const { m31: x, m32: y, m33: z, m41, m42, m43 } = matrix;
      [matrix.m41, matrix.m42, matrix.m43] = [m41 * side, m42 * side, m43 * side];
      const showsPrint = z * (4 * room - matrix.m43) > x * matrix.m41 + y * matrix.m42;
      const light = (x * LIGHT.x + y * LIGHT.y + z * LIGHT.z) * (showsPrint ? 1 : -1);
      const { element } = panels[index];
      element.style.transform = matrix.toString();
      // For a flat world. Paper that curls round a convex solid shows its print in front of its inside.
      element.style.zIndex = `${Math.round(matrix.m43 + (showsPrint ? 4 : 2) * room)}`;
      element.style.setProperty("--shade", (0.2 * (1 - light)).toFixed(3));
      element.classList.toggle("inside", !showsPrint);
    });
  }
}

/**
 * Where each panel goes when every hinge is bent away from the viewer by this share of its angle.
 * @param {Paper} paper
 * @param {number} fold
 */
function bend({ panels, hinges }, fold) {
  const poses = panels.map(() => new DOMMatrix());
  for (const { on, panel, at: [x, y], axis, degrees } of hinges) {
    poses[panel] = poses[on].translate(x, y).rotateAxisAngle(axis[0], axis[1], 0, degrees * fold).translate(-x, -y);
  }
  // Only at the end, or the hinges would be seen to come apart.
  return poses.map((pose, index) => pose.translate(0, 0, LAYER * panels[index].layer * fold ** 8));
}

/**
 * A ball that holds all the panels, so that they stay in sight however they are turned.
 * @param {Panel[]} panels
 * @param {DOMMatrix[]} poses
 */
function ballAround(panels, poses) {
  const corners = poses.flatMap((pose, index) => panels[index].corners.map(([x, y]) => pose.transformPoint({ x, y })));
  const [x, y, z] = /** @type {const} */ (["x", "y", "z"]).map((axis) => {
    const along = corners.map((corner) => corner[axis]);
    return (Math.min(...along) + Math.max(...along)) / 2;
  });
  const radius = Math.max(0, ...corners.map((to) => Math.hypot(to.x - x, to.y - y, to.z - z)));
  return { centre: { x, y, z }, radius };
}
